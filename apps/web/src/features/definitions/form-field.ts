import type { DefinitionKind } from '@coppice/core';

export type Values = Record<string, unknown>;

/** How a form edits one key of a definition's file. The server alone judges the values. */
export type FormField = {
  key: string;
  label: string;
  hint?: string;
  optional?: boolean;
  placeholder?: string;
  when?: (siblings: Values) => boolean;
} & (
  | { type: 'text' | 'prose' | 'code' | 'number' | 'lines' | 'yaml' }
  | { type: 'flag'; default: boolean }
  | { type: 'choice'; options: string[] }
  | { type: 'threshold' }
  /** Its provider, or its agent, can be asked for the choices. */
  | { type: 'model' }
  | { type: 'reference'; to: DefinitionKind }
  | { type: 'group'; fields: FormField[] }
  /** `shorthand` is the key that a bare string in the list stands for. `blank` is a new item. */
  | { type: 'list'; item: string; fields: FormField[]; shorthand?: string; blank?: Values }
);
