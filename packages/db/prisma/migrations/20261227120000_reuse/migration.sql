ALTER TABLE "steps" ADD COLUMN "reuse" TEXT,
ADD COLUMN "effect" TEXT,
ADD COLUMN "ignored" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN "is_sent_back" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "runs" ADD COLUMN "carryover" JSON;

UPDATE steps SET reuse = 'kept' WHERE status = 'kept';
