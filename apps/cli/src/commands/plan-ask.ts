import { setTimeout as pause } from 'node:timers/promises';
import { CoppiceError } from '@coppice/core';
import { type Command, Option } from 'commander';
import { paragraphs } from '../terminal/layout';
import { nextSection, shortId } from '../views/words';
import type { Context } from './context';
import { EXIT } from './context';
import { decisionIn, lineOfFile, notEmpty, planCommand } from './values';
import type { WaitOptions } from './waiting';
import { timeoutOption } from './waiting';
import { workerHint } from './worker-hint';

const POLL_MS = 400;

interface AskOptions extends WaitOptions {
  decision?: string;
  line?: { path: string; line: number };
  thread?: string;
}

/** Null if the time runs out first. */
async function awaitAnswer(
  { api }: Context,
  plan: string,
  id: string,
  hint: () => Promise<void>,
  seconds = Number.POSITIVE_INFINITY,
): Promise<string | null> {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    await pause(POLL_MS);
    const thread = (await api.threads.list({ plan })).threads.find(
      ({ thread_id }) => thread_id === id,
    );
    if (!thread) throw new CoppiceError('not_found', 'The question has been deleted.');
    if (thread.question?.error)
      throw new CoppiceError('failed', `The question was not answered: ${thread.question.error}`);
    if (thread.question?.state === 'answered')
      return thread.comments.findLast(({ by_actor }) => by_actor)?.body ?? '';
    await hint();
  }
  return null;
}

export function addAskCommand(plans: Command, context: Context): void {
  const { api, output } = context;
  planCommand(plans, 'ask', 'ask a question, which is answered in a thread and changes nothing')
    .argument('<text>', 'the question, in quotes')
    .addOption(
      new Option('--decision <key>', 'about a decision; CHILD/KEY is one in a child plan')
        .argParser(notEmpty)
        .conflicts(['line', 'thread']),
    )
    .addOption(
      new Option('--line <path:line>', 'about a line of the diff')
        .argParser(lineOfFile)
        .conflicts('thread'),
    )
    .option('--thread <id>', 'go on in a thread', notEmpty)
    .option('--wait', 'wait for the answer, and print it')
    .addOption(timeoutOption().implies({ wait: true }))
    .action(
      async (
        plan: string,
        text: string,
        { decision: key, line, thread, wait, timeout }: AskOptions,
      ) => {
        const { thread_id } = await api.plans.ask({
          plan,
          text,
          thread,
          decision: decisionIn(plan, key),
          ...line,
        });
        const hint = workerHint(context, 'nothing can answer');
        const answer = wait ? await awaitAnswer(context, plan, thread_id, hint, timeout) : null;
        // The question has been asked, whatever becomes of the hint.
        if (!wait) await hint().catch(() => {});
        if (wait && answer === null) {
          output.note('Timed out. The question stands.');
          process.exitCode = EXIT.timeout;
        }
        const [id, threadId] = [shortId(plan), shortId(thread_id)];
        output.result({ thread_id, answer }, (shown) =>
          shown.answer === null
            ? paragraphs(
                `The answer will come in the thread ${threadId}.`,
                nextSection(['Read it', `comment list ${id}`]),
              )
            : paragraphs(
                shown.answer,
                nextSection(
                  ['Ask more', `plan ask ${id} 'QUESTION' --thread ${threadId} --wait`],
                  ['Have it act on this', `plan say ${id} 'WHAT' --thread ${threadId} --wait`],
                ),
              ),
        );
      },
    );
}
