// What a program that was written against one OpenAPI document would trip over in another.

const alternativesOf = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(alternativesOf) ??
  (Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema]);

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function narrowings(old, next): string[] {
  const allowed = valuesOf(next);
  const lost = allowed && (valuesOf(old) ?? ['any value']).filter((it) => !allowed.includes(it));
  const required = (next.required ?? []).filter((key) => !old.required?.includes(key));
  const bounds = [
    ...LOWER_BOUNDS.filter((key) => next[key] > (old[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => next[key] < (old[key] ?? Infinity)),
  ];
  // Whether one pattern takes all that another does cannot be worked out, so any change counts.
  const shapes = ['pattern', 'format'].filter((key) => next[key] && next[key] !== old[key]);
  return [
    ...(lost ?? []).map((value) => `no longer takes ${value}`),
    ...required.map((key) => `now requires ${key}`),
    ...bounds.map((key) => `has a tighter ${key}`),
    ...shapes.map((key) => `has another ${key}`),
  ];
}

/** An answer may gain fields and values. */
function omissions(old, next): string[] {
  const optional = (old.required ?? []).filter((key) => !next.required?.includes(key));
  const lost = valuesOf(old)?.filter((it) => valuesOf(next)?.includes(it) === false) ?? [];
  return [
    ...optional.map((key) => `may lack ${key}`),
    ...lost.map((value) => `no longer gives ${value}`),
  ];
}

function breaksInOne(old, next, way: 'in' | 'out', at: string): string[] {
  if (old.type !== next.type) return [`${at} has another type`];
  const inner = Object.entries({ ...old.properties, ...(old.items && { '[]': old.items }) });
  return [
    ...(way === 'in' ? narrowings : omissions)(old, next).map((it) => `${at} ${it}`),
    ...inner.flatMap(([key, schema]) =>
      breaksIn(schema, key === '[]' ? next.items : next.properties?.[key], way, `${at}.${key}`),
    ),
  ];
}

function breaksIn(old, next, way: 'in' | 'out', at: string): string[] {
  if (!old) return [];
  if (!next) return [`${at} is gone`];
  const [olds, nexts] = [alternativesOf(old), alternativesOf(next)];
  const closest = (one) =>
    nexts.map((other) => breaksInOne(one, other, way, at)).sort((a, b) => a.length - b.length)[0];
  const strangers = nexts.filter(
    ({ type }) => way === 'out' && olds.every((it) => it.type !== type),
  );
  return [...olds.flatMap(closest), ...strangers.map(({ type }) => `${at} may now be ${type}`)];
}

function parametersOf({ parameters = [] }) {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function breaksInOperation(old, next, at: string): string[] {
  if (!next) return [`${at} is gone`];
  const bodies = (before, after, way, where) =>
    Object.entries(before?.content ?? {}).flatMap(([type, { schema }]) =>
      breaksIn(schema, after?.content?.[type]?.schema, way, `${at} ${where}`),
    );
  const needsBody = next.requestBody?.required && !old.requestBody?.required;
  return [
    ...breaksIn(parametersOf(old), parametersOf(next), 'in', `${at} parameters`),
    ...(needsBody ? [`${at} now requires a body`] : []),
    ...bodies(old.requestBody, next.requestBody, 'in', 'body'),
    ...Object.keys(old.responses).flatMap((status) =>
      bodies(old.responses[status], next.responses[status], 'out', status),
    ),
  ];
}

export function breaksBetween(old, next): string[] {
  return Object.entries(old.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      breaksInOperation(operation, next.paths[path]?.[method], `${method} ${path}`),
    ),
  );
}
