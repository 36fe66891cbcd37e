import type { Prisma } from './generated/client';

/** Our own values go into JSON columns and come back as they were, which Prisma cannot know. */
export function toJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

export function fromJson<Value>(value: Prisma.JsonValue): Value {
  return value as Value;
}

/** A copy whose strings PostgreSQL accepts: it refuses NUL, and half of a surrogate pair. */
export function storable<Value>(value: Value): Value {
  const mend = (_key: string, item: unknown): unknown =>
    typeof item === 'string' ? item.replace(/[\0\p{Surrogate}]/gu, '\uFFFD') : item;
  return JSON.parse(JSON.stringify(value, mend));
}

export function toDate(time: number | null): Date | null {
  return time === null ? null : new Date(time);
}

/** Text for `contains`, in which Prisma would take % and _ for wildcards. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
