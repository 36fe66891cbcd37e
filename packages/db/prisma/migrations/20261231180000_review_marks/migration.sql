-- CreateTable
CREATE TABLE "viewed_files" (
    "plan_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "viewed_files_pkey" PRIMARY KEY ("plan_id","user_id","key")
);

-- CreateTable
CREATE TABLE "last_reviews" (
    "plan_id" TEXT NOT NULL,
    "user_id" TEXT NOT NULL,
    "checkpoint_id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "last_reviews_pkey" PRIMARY KEY ("plan_id","user_id")
);

-- AddForeignKey
ALTER TABLE "viewed_files" ADD CONSTRAINT "viewed_files_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("plan_id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "last_reviews" ADD CONSTRAINT "last_reviews_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("plan_id") ON DELETE RESTRICT ON UPDATE CASCADE;
