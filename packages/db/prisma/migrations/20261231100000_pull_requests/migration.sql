ALTER TABLE "plans" ADD COLUMN "round_of" TEXT;

CREATE INDEX "plans_round_of_idx" ON "plans"("round_of");

DROP INDEX "plans_depth_plan_id_idx";

CREATE INDEX "plans_depth_plan_id_title_action_idx" ON "plans"("depth", "plan_id", "title", "action");

CREATE TABLE "host_watches" (
    "watch_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "plan_id" TEXT,
    "record" JSON NOT NULL,
    "answers" JSON NOT NULL DEFAULT '{}',
    "due_at" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "held_until" TIMESTAMPTZ(3),
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "is_asked" BOOLEAN NOT NULL DEFAULT false,
    "checked_epoch" INTEGER NOT NULL DEFAULT 0,
    "checked_at" TIMESTAMPTZ(3),
    "problem" TEXT,

    CONSTRAINT "host_watches_pkey" PRIMARY KEY ("watch_id")
);

CREATE INDEX "host_watches_due_at_idx" ON "host_watches"("due_at");

CREATE INDEX "host_watches_plan_id_idx" ON "host_watches"("plan_id");

ALTER TABLE "host_watches" ADD CONSTRAINT "host_watches_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("plan_id") ON DELETE SET NULL ON UPDATE CASCADE;

-- The pull requests that are there already. The first format of a plan's progress had its results at the top.
INSERT INTO host_watches (watch_id, kind, plan_id, record)
SELECT 'pull ' || plan_id || ' ' || (result ->> 'resource'), 'pull_request', plan_id, json_build_object(
    'resource', result -> 'resource', 'url', result -> 'url', 'branch', result -> 'branch',
    'state', 'open', 'ci', 'none', 'head', NULL, 'base', NULL, 'isCiRunning', false, 'hasConflict', false,
    'failures', '[]'::json, 'reviews', '[]'::json, 'remarks', '[]'::json, 'answered', '[]'::json,
    'needsPerson', NULL, 'isOld', true)
FROM plans, json_array_elements(coalesce(progress -> 'landing' -> 'results', progress -> 'results')) AS result
WHERE parent_plan_id IS NULL AND result ->> 'url' IS NOT NULL;
