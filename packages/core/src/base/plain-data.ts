// For values that JSON can hold, several times as fast as `structuredClone` and `isDeepStrictEqual`.

type Fields = Record<string, unknown>;

function isComposite(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** An object with named fields, and so no list. */
export function isRecord(value: unknown): value is Fields {
  return isComposite(value) && !Array.isArray(value);
}

export function copyData<Value>(value: Value): Value {
  if (!isComposite(value)) return value;
  if (Array.isArray(value)) return value.map(copyData) as Value;
  const copy: Fields = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (isComposite(inner)) copy[key] = copyData(inner);
  }
  return copy as Value;
}

export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isComposite(a) || !isComposite(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  let fields = 0;
  for (const key in a) {
    if (a[key] !== b[key] && !isSameData(a[key], b[key])) return false;
    fields += 1;
  }
  return fields === Object.keys(b).length;
}
