-- AlterTable
ALTER TABLE "actor_probes" ADD COLUMN     "error" JSON;

-- AlterTable
ALTER TABLE "side_jobs" ADD COLUMN     "input" JSON,
ADD COLUMN     "project" TEXT,
ALTER COLUMN "plan_id" DROP NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "side_jobs_project_key" ON "side_jobs"("project");
