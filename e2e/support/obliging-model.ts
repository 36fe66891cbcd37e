import { finish, step, write } from './model-server';

export const GREETING = 'Hello\nand welcome\n';

/** Does in one step what its goal asks, as `WRITE path text`. Otherwise it writes the greeting, or resolves its conflict. */
export function obliging({ role, brief, goal }) {
  if (role === 'strategy') return [step('work'), finish()];
  if (goal.startsWith('Resolve the conflicts'))
    return [write('greeting', 'Both\n'), finish('Kept both.')];
  const asked = [...brief.matchAll(/WRITE (\w+) (\w+)/g)].map(([, path, text]) =>
    write(path, `${text}\n`),
  );
  if (goal.startsWith('For pull request'))
    return [...asked, finish(`Wrote ${asked.length} for @everyone.`)];
  return [...(asked.length > 0 ? asked : [write('greeting', GREETING)]), finish()];
}
