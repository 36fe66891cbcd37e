import { isRecord } from '@coppice/core';
import { parseDocument } from 'yaml';
import type { Values } from './form-field';

export function asValues(value: unknown): Values {
  return isRecord(value) ? value : {};
}

/** What some YAML says, or why it says nothing. */
export function readYaml(source: string): { value?: unknown; error?: string } {
  const document = parseDocument(source, { merge: true });
  const [error] = document.errors;
  if (error) return { error: error.message.split(':\n')[0] };
  try {
    // The round trip refuses an alias that holds itself.
    return { value: JSON.parse(JSON.stringify(document.toJS())) ?? undefined };
  } catch (unresolved) {
    return { error: (unresolved as Error).message.split('\n')[0] };
  }
}
