import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grade } from '../grader.mjs';
import { makeRepository } from '../repository.mjs';
import { Rounds } from '../rounds.mjs';

/** Gives a task to one conversation, and its correction to the same one. */
export async function attemptPlainly(coppice, task, { PlainConversation, model, calls, seconds }) {
  const home = join(coppice.folder, 'plain', task.name);
  const outOfTime = new AbortController();
  const location = await makeRepository(coppice.folder, task);
  const signal = AbortSignal.any([outOfTime.signal, coppice.stopped]);
  const conversation = await PlainConversation.open(task, { model, calls, home, location, signal });
  const rounds = new Rounds(task, seconds);
  for (const { check, guidance } of rounds) {
    const timer = setTimeout(() => outOfTime.abort(), rounds.secondsLeft * 1000);
    const stop = await conversation
      .work(guidance)
      .catch((error) => {
        if (!outOfTime.signal.aborted) throw error;
        return 'Out of time.';
      })
      .finally(() => clearTimeout(timer));
    await rounds.end(conversation.log.usage, stop, async () => {
      const change = (folder) => conversation.copyChanges(folder);
      return grade(coppice, await makeRepository(coppice.folder, task, change), check);
    });
  }
  const { entries } = conversation.log;
  writeFileSync(join(home, 'conversation.json'), JSON.stringify(entries, null, 2));
  return rounds.result();
}
