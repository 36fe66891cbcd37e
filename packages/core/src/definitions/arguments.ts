import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { z } from 'zod';
import { CoppiceError } from '../base/errors';
import { Memo } from '../base/memo';
import { suggest } from '../base/text';
import { asFlag } from './fields';

export type Arguments = Record<string, unknown>;
type InputsSchema = Record<string, unknown> | undefined;

const PLACEHOLDER = /\{\{\s*([A-Za-z_][\w-]*)\s*\}\}/g;

const inputsShape = z.object({
  type: z.literal('object').optional(),
  properties: z.record(z.string(), z.looseObject({ type: z.unknown().optional() })).default({}),
});

let instance: Ajv | undefined;

/** One for all schemas, since an instance compiles the meta-schema to check its first. */
function sharedAjv(): Ajv {
  instance ??= new Ajv({
    useDefaults: true,
    coerceTypes: true,
    validateFormats: false,
    addUsedSchema: false,
    logger: false,
    validateSchema: false,
  });
  return instance;
}

interface Inputs {
  names: string[];
  typeOf: (name: string) => unknown;
  validate: ValidateFunction;
}

function variableOf(name: string): string {
  return `ARG_${name.toUpperCase().replace(/\W/g, '_')}`;
}

function compile(schema: InputsSchema): Inputs {
  const shape = inputsShape.safeParse(schema ?? {});
  if (!shape.success) throw new Error('it must have type "object" and a map of "properties"');
  const names = Object.keys(shape.data.properties);
  const variables = names.map(variableOf);
  const shared = variables.find((variable, at) => variables.indexOf(variable) < at);
  if (shared) throw new Error(`two of its properties would both become the variable ${shared}`);
  const { $schema: _draft, ...rules } = schema ?? {};
  const complete = { type: 'object', additionalProperties: false, ...rules };
  const ajv = sharedAjv();
  if (schema) void ajv.validateSchema(complete, true);
  const validate = ajv.compile(complete);
  ajv.removeSchema(complete);
  return {
    names,
    typeOf: (name) => shape.data.properties[name]?.type,
    validate,
  };
}

const compiled = new Memo<Inputs>(100_000);

export function compileInputs(schema: InputsSchema): Inputs {
  return compiled.get(JSON.stringify(schema ?? null), () => compile(schema));
}

/** Reads what `--arg K=V` gives as text, for the types that ajv does not coerce. */
function readTyped(name: string, value: unknown, type: unknown): unknown {
  if (type === 'boolean') return asFlag(value);
  if (typeof value !== 'string' || (type !== 'array' && type !== 'object')) return value;
  try {
    return JSON.parse(value);
  } catch {
    throw new CoppiceError('invalid', `The argument "${name}" must be a JSON ${type}.`);
  }
}

function explain(error: ErrorObject, names: string[]): string {
  const name = error.instancePath.slice(1);
  if (!name && error.keyword === 'required') {
    const missing = error.params.missingProperty;
    return `The argument "${missing}" is required. Give it with --arg ${missing}=VALUE.`;
  }
  if (!name && error.keyword === 'additionalProperties') {
    const unknown = error.params.additionalProperty;
    const advice = names.length > 0 ? suggest(unknown, names) : ' It takes no arguments.';
    return `This action has no argument "${unknown}".${advice}`;
  }
  const allowed = error.keyword === 'enum' ? `: ${error.params.allowedValues.join(', ')}` : '';
  return `${name ? `The argument "${name}"` : 'The arguments'} ${error.message}${allowed}.`;
}

/** Validates arguments against an action's `inputs_schema`, with types and defaults applied. */
export function resolveArguments(schema: InputsSchema, given: Arguments): Arguments {
  const { names, typeOf, validate } = compileInputs(schema);
  const values = Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, readTyped(name, value, typeOf(name))]),
  );
  validate(values);
  const error = validate.errors?.[0];
  if (!error) return values;
  const message = explain(error, names);
  const path = error.instancePath.slice(1) || (error.params.missingProperty ?? '');
  throw new CoppiceError('invalid', message, [{ path, message }]);
}

export function placeholdersIn(prose: string): string[] {
  return [...prose.matchAll(PLACEHOLDER)].flatMap((match) => match[1] ?? []);
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function fillArguments(prose: string, values: Arguments): string {
  return prose.replace(PLACEHOLDER, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? asText(values[name]) : placeholder,
  );
}

/** Commands get arguments only as variables, so no value can become shell syntax. */
export function argumentVariables(values: Arguments): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [variableOf(name), asText(value)]),
  );
}
