import type { Prisma } from './generated/client';

/** Our own values go into JSON columns and come back as they were, which Prisma cannot know. */
export function toJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

export function fromJson<Value>(value: Prisma.JsonValue): Value {
  return value as Value;
}

/** An escaped backslash is matched too, so that what follows it is not taken for an escape. */
const REFUSED_ESCAPES = /\\(?:\\|u0000|ud[89a-f][0-9a-f]{2})/g;

/** JSON whose strings PostgreSQL accepts: it refuses NUL, and half of a surrogate pair. */
export function storableJson(value: unknown): string {
  return JSON.stringify(value).replace(REFUSED_ESCAPES, (it) => (it === '\\\\' ? it : '\uFFFD'));
}

/** A copy whose strings PostgreSQL accepts. */
export function storable<Value>(value: Value): Value {
  return JSON.parse(storableJson(value));
}

export function toDate(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}

/** Text for `contains`, in which Prisma would take % and _ for wildcards. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
