CREATE TABLE "plan_words" (
    "plan_id" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "plan_words_pkey" PRIMARY KEY ("plan_id")
);

ALTER TABLE "plan_words" ADD CONSTRAINT "plan_words_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("plan_id") ON DELETE RESTRICT ON UPDATE CASCADE;

INSERT INTO "plan_words"
SELECT plan_id, lower(concat_ws(' ', plan_id, action, title, progress ->> 'goal')) FROM plans WHERE depth = 0;

DROP INDEX "plans_depth_plan_id_title_action_idx";

CREATE INDEX "plans_depth_plan_id_idx" ON "plans"("depth", "plan_id");

CREATE INDEX "plans_depth_completed_at_plan_id_idx" ON "plans"("depth", "completed_at", "plan_id");

ALTER TABLE "users" ADD COLUMN "wasReset" BOOLEAN NOT NULL DEFAULT false;

-- Whoever has acted since they were last added has had a way in.
UPDATE "users" SET "wasReset" = true
WHERE "removedAt" IS NULL AND EXISTS (
    SELECT FROM audit WHERE actor_email = users.email AND seq > (
        SELECT coalesce(max(seq), 0) FROM audit WHERE subject = users.email AND event = 'user.created'));
