-- Webhooks' addresses and secrets are encrypted when the web server next starts, since that takes a key.

-- AlterTable
ALTER TABLE "workers" ADD COLUMN     "container_engine" TEXT,
ADD COLUMN     "limits" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "secrets_problem" TEXT;

-- CreateTable
CREATE TABLE "secrets" (
    "name" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "set_by" TEXT NOT NULL,
    "set_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "secrets_pkey" PRIMARY KEY ("name")
);
