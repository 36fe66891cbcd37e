import { isCarry, isChildWork } from '@coppice/core/decisions';
import { isFinished, unheardMessages } from '@coppice/core/plan';
import { carryOver } from './carry';
import { runChecks } from './checks';
import { advanceChildren } from './children';
import type { Job } from './job';
import { Rebuilder } from './rebuild';
import { StepsInFlight } from './steps-in-flight';

/** Takes the steps in order, then the checks. It picks up from wherever the plan's row says that it is. */
export async function execute(job: Job): Promise<void> {
  const rebuild = new Rebuilder(job);
  const flight = new StepsInFlight(job, rebuild);
  try {
    while (job.held) {
      job.signal.throwIfAborted();
      if (flight.isFree) {
        const start = await rebuild.reuseWhatHolds(flight.has);
        const step = job.plan.steps.find((candidate) => !isFinished(candidate));
        if (!step || isChildWork(job.tree.step(step.key).work)) {
          await (step ? advanceChildren(job, step.key) : conclude(job));
          continue;
        }
        if (isCarry(job.tree.step(step.key).work) && !job.plan.content.carried) {
          await carryOver(job);
          continue;
        }
        if (!start && rebuild.mustJudge(step) && !flight.has(step.key)) continue;
        flight.startInTurn(step, start);
      }
      flight.startAhead();
      await flight.next();
    }
  } finally {
    await flight.close();
  }
}

async function conclude(job: Job): Promise<void> {
  if (unheardMessages(job.plan.messages).length > 0)
    await job.report({ type: 'messages_taken_up' });
  else await runChecks(job);
}
