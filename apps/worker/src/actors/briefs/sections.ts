import type { Choice } from '@coppice/core/decisions';
import { describeChoice } from '@coppice/core/decisions';

export type Section = [title: string, body: string | null | undefined | false];

export function sections(...parts: Section[]): string {
  return parts.flatMap(([title, body]) => (body ? `# ${title}\n${body.trim()}` : [])).join('\n\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

export function listChoices(choices: readonly Choice[]): string {
  return choices.map(describeChoice).join('\n');
}
