-- CreateTable
CREATE TABLE "side_jobs" (
    "side_job_id" TEXT NOT NULL,
    "plan_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "thread_id" TEXT,
    "due_at" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "entries" JSON NOT NULL DEFAULT '[]',
    "result" JSON,
    "error" TEXT,

    CONSTRAINT "side_jobs_pkey" PRIMARY KEY ("side_job_id")
);

-- CreateTable
CREATE TABLE "side_job_parts" (
    "side_job_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "content" BYTEA NOT NULL,

    CONSTRAINT "side_job_parts_pkey" PRIMARY KEY ("side_job_id","position")
);

-- CreateTable
CREATE TABLE "live_output" (
    "plan_id" TEXT NOT NULL,
    "epoch" INTEGER NOT NULL,
    "output" JSON NOT NULL,

    CONSTRAINT "live_output_pkey" PRIMARY KEY ("plan_id")
);

-- CreateIndex
CREATE INDEX "side_jobs_due_at_idx" ON "side_jobs"("due_at");

-- CreateIndex
CREATE INDEX "side_jobs_thread_id_idx" ON "side_jobs"("thread_id");

-- AddForeignKey
ALTER TABLE "side_jobs" ADD CONSTRAINT "side_jobs_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("plan_id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "side_job_parts" ADD CONSTRAINT "side_job_parts_side_job_id_fkey" FOREIGN KEY ("side_job_id") REFERENCES "side_jobs"("side_job_id") ON DELETE CASCADE ON UPDATE CASCADE;
