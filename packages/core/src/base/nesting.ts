/** Far beyond any real input, and far short of what overflows the stack of a library that walks it. */
export const MAX_NESTING = 64;

/** Also true of a value that holds itself, as a YAML alias can. */
export function isNestedTooDeep(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isNestedTooDeep(inner, room - 1));
}
