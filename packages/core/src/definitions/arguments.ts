import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { z } from 'zod';
import { CoppiceError } from '../base/errors';
import { Memo } from '../base/memo';
import { adviseOption } from '../base/terminal-wording';
import { suggest } from '../base/text';
import { asFlag } from './fields';

export type Arguments = Record<string, unknown>;
type InputsSchema = Record<string, unknown> | undefined;

const PLACEHOLDER = /\{\{\s*([A-Za-z_][\w-]*)\s*\}\}/g;

const propertyShape = z.looseObject({ type: z.unknown().optional(), enum: z.unknown().optional() });
type Property = z.infer<typeof propertyShape>;

const inputsShape = z.object({
  type: z.literal('object').optional(),
  properties: z.record(z.string(), propertyShape).default({}),
});

const FORMAT_NAMES: Record<string, string> = {
  email: 'an email address',
  date: 'a date such as 2026-12-24',
  'date-time': 'a time such as 2026-12-24T09:00:00Z',
  uri: 'an address such as https://example.com',
};

let instance: Ajv | undefined;

/** One for all schemas, since an instance compiles the meta-schema to check its first. */
function sharedAjv(): Ajv {
  if (instance) return instance;
  instance = new Ajv({
    useDefaults: true,
    coerceTypes: true,
    addUsedSchema: false,
    logger: false,
    validateSchema: false,
  });
  addFormats.default(instance);
  // The library's pattern for this one can take minutes on a long value.
  return instance.addFormat('url', (value) => URL.canParse(value));
}

/** A format that nobody has defined allows any value, as JSON Schema says. Ajv would refuse the schema. */
function allowUnknownFormats(ajv: Ajv, schema: object): void {
  JSON.stringify(schema, (key, value: unknown) => {
    if (key === 'format' && typeof value === 'string' && !Object.hasOwn(ajv.formats, value))
      ajv.addFormat(value, true);
    return value;
  });
}

interface Inputs {
  names: string[];
  propertyOf: (name: string) => Property | undefined;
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
  allowUnknownFormats(ajv, complete);
  const validate = ajv.compile(complete);
  ajv.removeSchema(complete);
  return {
    names,
    propertyOf: (name) => shape.data.properties[name],
    validate,
  };
}

const compiled = new Memo<Inputs>(100_000);

export function compileInputs(schema: InputsSchema): Inputs {
  return compiled.get(JSON.stringify(schema ?? null), () => compile(schema));
}

/** Reads the text that `--arg K=V` or a form gives, for the types that ajv does not coerce. */
function readTyped(name: string, value: unknown, { type, enum: options }: Property = {}): unknown {
  if (Array.isArray(options) && !options.includes(value)) {
    const named = options.findIndex((option) => asText(option) === value);
    if (named >= 0) return options[named];
  }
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
    return `The argument "${error.params.missingProperty}" is required.`;
  }
  if (!name && error.keyword === 'additionalProperties') {
    const unknown = error.params.additionalProperty;
    const advice = names.length > 0 ? suggest(unknown, names) : ' It takes no arguments.';
    return `This action has no argument "${unknown}".${advice}`;
  }
  if (error.keyword === 'format')
    return `The argument "${name}" must be ${FORMAT_NAMES[error.params.format] ?? `in the format ${error.params.format}`}.`;
  const allowed = error.keyword === 'enum' ? `: ${error.params.allowedValues.join(', ')}` : '';
  return `${name ? `The argument "${name}"` : 'The arguments'} ${error.message}${allowed}.`;
}

/** Validates arguments against an action's `inputs_schema`, with types and defaults applied. */
export function resolveArguments(schema: InputsSchema, given: Arguments): Arguments {
  const { names, propertyOf, validate } = compileInputs(schema);
  const values = Object.fromEntries(
    Object.entries(given).map(([name, value]) => [name, readTyped(name, value, propertyOf(name))]),
  );
  validate(values);
  const error = validate.errors?.[0];
  if (!error) return values;
  const message = explain(error, names);
  const missing = error.instancePath ? undefined : error.params.missingProperty;
  const path = error.instancePath.slice(1) || (missing ?? '');
  const text = missing ? adviseOption(message, `Give it with --arg ${missing}=VALUE.`) : message;
  throw new CoppiceError('invalid', text, [{ path, message }]);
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
