import { stripVTControlCharacters } from 'node:util';
import { clip, hashOf } from '@coppice/core/base';

const MAX_LENGTH = 6000;
const MAX_LINE = 300;
const LAST_LINES = 25;
const [BEFORE, AFTER] = [2, 6];

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z (?:[0-9a-f]{2}[OE][ +])?/;
const MARKUP = /section_(?:start|end):\d+:[\w.-]+(?:\[[^\]]{0,100}\])?\r?|^##\[(?:end)?group\]/g;
/** The runner's own last word, which every failure has. */
const CLOSING = /^(##\[error\]Process completed|ERROR: Job failed)/;
const TROUBLE =
  /\b(?:errors?|fail(?:s|ed|ure|ing)?|panic|not ok|traceback)\b|[a-z](?:Error|Exception)\b|[✖✗×]/i;

/** The lines of a log as a terminal would have left them, up to the end of the part that failed. */
function toLines(log: string): string[] {
  const lines = log.split(/\r?\n/).map((raw) => {
    const shown = stripVTControlCharacters(raw.replace(TIMESTAMP, '')).replace(MARKUP, '');
    return clip(shown.slice(shown.trimEnd().lastIndexOf('\r') + 1).trimEnd(), MAX_LINE).replaceAll(
      '\n',
      ' ',
    );
  });
  // After GitHub's last error comes only the runner's cleaning up.
  const end = lines.findLastIndex((line) => line.startsWith('##[error]'));
  return (end < 0 ? lines : lines.slice(0, end + 1)).filter(Boolean);
}

/** The end of a log, and then as many of the places that speak of trouble as fit, the latest first. */
export function clipLog(log: string): string {
  const lines = toLines(log);
  const kept = new Set<number>();
  let room = MAX_LENGTH;
  const keep = (at: number): void => {
    const line = lines[at];
    if (line === undefined || kept.has(at) || line.length + 3 > room) return;
    kept.add(at);
    room -= line.length + 3;
  };
  for (let back = 1; back <= LAST_LINES && room > MAX_LENGTH / 2; back++) keep(lines.length - back);
  for (let at = lines.length - 1; at >= 0 && room > MAX_LINE; at--) {
    if (!TROUBLE.test(lines[at] ?? '')) continue;
    for (let near = at - BEFORE; near <= at + AFTER; near++) keep(near);
  }
  return [...kept]
    .sort((a, b) => a - b)
    .map((at) => (at > 0 && !kept.has(at - 1) ? `…\n${lines[at]}` : lines[at]))
    .join('\n');
}

/** Times, counts, ids and the order of parallel output differ from run to run of one failure. */
export function signatureOf(job: string, clipped: string): string {
  const lines = clipped
    .split('\n')
    .map((line) => line.replace(/[0-9a-f]{7,}|\d+(?:\.\d+)?(?: ?m?s\b)?/gi, '0'));
  const troubled = lines.filter((line) => TROUBLE.test(line) && !CLOSING.test(line));
  return hashOf([job, [...new Set(troubled.length > 0 ? troubled : lines)].sort()]);
}
