import { isMap, isScalar, parseDocument } from 'yaml';
import type { Values } from './form-field';

export function asValues(value: unknown): Values {
  return typeof value === 'object' && value && !Array.isArray(value) ? (value as Values) : {};
}

/** What some YAML says, or why it says nothing. */
export function readYaml(source: string): { value?: unknown; error?: string } {
  const document = parseDocument(source, { merge: true });
  const [error] = document.errors;
  if (error) return { error: error.message.split(':\n')[0] };
  try {
    return { value: document.toJS() ?? undefined };
  } catch (unresolved) {
    return { error: (unresolved as Error).message };
  }
}

/** The file with some top-level keys changed. The other keys keep their order and comments. */
export function withValues(source: string, changes: Values): string {
  const document = parseDocument(source);
  if (!isMap(document.contents)) Object.assign(document, { contents: document.createNode({}) });
  for (const [key, value] of Object.entries(changes)) {
    const old = document.get(key, true);
    if (value === undefined) document.delete(key);
    else {
      const comment = isScalar(old) ? old.comment : undefined;
      document.set(key, Object.assign(document.createNode(value), { comment }));
    }
  }
  return document.toString({ lineWidth: 0, nullStr: '', flowCollectionPadding: false });
}
