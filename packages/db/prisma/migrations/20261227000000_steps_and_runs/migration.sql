ALTER TABLE "plans" ADD COLUMN "decision_seq" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "steps" (
    "plan_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "decision_id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "runs" INTEGER NOT NULL,
    "run_id" TEXT,
    "journal" TEXT,
    "summary" TEXT,
    "note" TEXT,
    "child" JSONB,
    "started_seq" INTEGER,
    "ended_seq" INTEGER,

    CONSTRAINT "steps_pkey" PRIMARY KEY ("plan_id","key")
);

CREATE TABLE "runs" (
    "run_id" TEXT NOT NULL,
    "plan_id" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "journal" TEXT NOT NULL,
    "continues" TEXT,
    "inputs" JSON NOT NULL,
    "base" JSON NOT NULL,
    "summary" TEXT,
    "result" JSON,

    CONSTRAINT "runs_pkey" PRIMARY KEY ("run_id")
);

CREATE INDEX "runs_plan_id_idx" ON "runs"("plan_id");

ALTER TABLE "steps" ADD CONSTRAINT "steps_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("plan_id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "runs" ADD CONSTRAINT "runs_plan_id_fkey" FOREIGN KEY ("plan_id") REFERENCES "plans"("plan_id") ON DELETE RESTRICT ON UPDATE CASCADE;

UPDATE plans SET decision_seq =
  (SELECT coalesce(max(sequence_number), 0) FROM decisions WHERE decisions.plan_id = plans.plan_id);

INSERT INTO steps (plan_id, key, position, decision_id, status, runs, run_id, journal, summary, note, child, started_seq, ended_seq)
SELECT plan_id, step ->> 'key', number - 1, step ->> 'decisionId', step ->> 'status', (step ->> 'runs')::int,
  step ->> 'run', step ->> 'run', step ->> 'summary', step ->> 'note',
  CASE WHEN jsonb_typeof(step -> 'child') = 'object'
    THEN (step -> 'child') - 'brief' || jsonb_build_object('inherited', step -> 'child' -> 'brief') END,
  (step ->> 'startedSeq')::int, (step ->> 'endedSeq')::int
FROM plans, jsonb_array_elements((progress -> 'steps')::jsonb) WITH ORDINALITY AS listed (step, number);

-- Release 0.1.0 kept only a hash of a run's inputs. What came of these runs stays in the journal.
INSERT INTO runs (run_id, plan_id, step, journal, inputs, base)
SELECT run, plan_id, step, run, json_build_object('kind', 'digest', 'hash', entry -> 'brief'), entry -> 'from'
FROM journal WHERE kind = 'start';

-- A saved version may hold an earlier ending of a run that a rollback reopened. So each open run
-- goes on under a new id, and its next ending leaves that one alone.
INSERT INTO runs (run_id, plan_id, step, journal, continues, inputs, base)
SELECT run_id || '-continued', runs.plan_id, step, runs.journal, run_id, inputs, base
FROM runs JOIN steps USING (run_id) WHERE steps.summary IS NULL;

UPDATE steps SET run_id = run_id || '-continued' WHERE summary IS NULL;
