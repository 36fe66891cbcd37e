import type { CheckView } from '@coppice/core';

/** How test runners and compilers begin to tell of a failure. */
const FAILURE =
  /^\W*(not ok |FAIL|ERROR|Traceback|panic:|thread .* panicked)|[✖✗×●] |\b\w*Error\b[: ]|\berror(\[\w+\]| TS\d+)?:|\bFAILED\b/;

/** The index of the line at which to open a failed command's output: its first failure, or else its end. */
export function findFailure(lines: readonly string[]): number {
  const found = lines.findIndex((line) => !/^\s*([✔✓]|ok )/.test(line) && FAILURE.test(line));
  return found >= 0 ? found : lines.length - 1;
}

/** The failed check that matters most: one that holds the plan up, before one that does not. */
export function gravestFailure(checks: readonly CheckView[]): CheckView | undefined {
  const failed = checks.filter(({ passed }) => !passed);
  return failed.find(({ required, waived }) => required && !waived) ?? failed[0];
}
