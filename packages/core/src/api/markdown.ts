const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){20}/m;
const MOST_MARKS = 1000;
const MOST_CELLS = 20_000;

function countOf(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/**
 * Whether text must be shown plain. A few thousand nested lists, emphasis marks or table columns
 * take a Markdown parser many seconds or overflow its stack, for everyone who opens the page.
 */
export function isTooTangled(markdown: string): boolean {
  const text = markdown.replace(/\r\n?/g, '\n');
  let [work, cells] = [0, 0];
  for (const block of text.split(/\n[ \t]*\n/)) {
    const lines = block.split('\n');
    work += countOf(block, /[*_~[\]]/g) ** 2;
    cells += lines.length * lines.reduce((most, line) => Math.max(most, countOf(line, /\|/g)), 0);
  }
  return work > MOST_MARKS ** 2 || cells > MOST_CELLS || DEEP_NESTING.test(text);
}
