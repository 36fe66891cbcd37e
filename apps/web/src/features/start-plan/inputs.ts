import type { Action } from '@coppice/core';
import { asText } from '@/ui/format';

/** The parts of a JSON Schema property that a form can show. The server checks the rest. */
export interface Input {
  name: string;
  required: boolean;
  type?: unknown;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  format?: string;
  minimum?: number;
  maximum?: number;
}

export function inputsOf(action: Action): Input[] {
  const { properties = {}, required = [] } = (action.inputs_schema ?? {}) as {
    properties?: Record<string, Partial<Input>>;
    required?: string[];
  };
  return Object.entries(properties).map(([name, property]) => ({
    ...property,
    name,
    required: required.includes(name),
  }));
}

/** An action's prose with the arguments so far, or their defaults, in its placeholders. */
export function fillIn(prose: string, action: Action, args: Record<string, string> = {}): string {
  const inputs = inputsOf(action);
  return prose.replace(/\{\{\s*([\w-]+)\s*\}\}/g, (placeholder, name: string) => {
    const input = inputs.find((candidate) => candidate.name === name);
    if (!input) return placeholder;
    const preset = asText(input.default);
    return (args[name] ?? preset) || (preset ? '' : `‹${name}›`);
  });
}

export function actionTitle(action: Action): string {
  return fillIn(action.short_description, action);
}
