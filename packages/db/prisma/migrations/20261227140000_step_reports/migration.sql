-- AlterTable
ALTER TABLE "steps" ADD COLUMN     "granted" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "incomplete" TEXT;
