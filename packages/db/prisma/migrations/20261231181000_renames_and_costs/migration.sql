ALTER TABLE "plans" ADD COLUMN "actor" TEXT NOT NULL DEFAULT '';

-- PostgreSQL reads no field of JSON that has a NUL anywhere in it.
UPDATE plans SET actor = coalesce(
  replace(spec::text, '\u0000', '\u0020')::json #>> '{actors,execution,name}', '');

CREATE TABLE "former_names" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "present" TEXT NOT NULL,
    "taken_at" TIMESTAMPTZ(3),

    CONSTRAINT "former_names_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "plans_created_at_idx" ON "plans"("created_at");

CREATE INDEX "steps_reuse_idx" ON "steps"("reuse");
