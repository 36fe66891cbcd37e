-- AlterTable
ALTER TABLE "plans" ADD COLUMN "group_id" TEXT;

-- AlterTable
ALTER TABLE "steps" ADD COLUMN "is_ahead" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN "stop" JSON;

-- CreateIndex
CREATE INDEX "plans_group_id_idx" ON "plans"("group_id");
