/** Merging without a work tree came in 2.38. */
const OLDEST = { major: 2, minor: 38 };

/** What is wrong with the git that printed this for `git version`, if anything. */
export function gitProblem(printed: string | undefined): string | undefined {
  const [, major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(printed ?? '')?.map(Number) ?? [];
  if (major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor)) return undefined;
  return `Coppice needs git ${OLDEST.major}.${OLDEST.minor} or later, and found ${printed ?? 'none'}. Install a newer one.`;
}
