import { CoppiceError } from '@coppice/core';

const ID_LENGTH = 26;

/** Looks a thing up by its id, or by an end of the id that no other shares. */
export async function findById<Row>(
  noun: 'plan' | 'decision' | 'checkpoint' | 'thread' | 'comment' | 'delivery' | 'notification',
  reference: string,
  query: (id: string | { endsWith: string }) => Promise<Row[]>,
): Promise<Row> {
  const id = reference.trim().toUpperCase();
  if (!id) throw new CoppiceError('invalid', `${noun}_id must not be empty`);
  const isPlausible = /^[0-9A-Z]+$/.test(id);
  const [row, another] = isPlausible
    ? await query(id.length < ID_LENGTH ? { endsWith: id } : id)
    : [];
  if (!row)
    throw new CoppiceError('not_found', `No ${noun} has an id that ends in "${reference}".`);
  if (another) {
    throw new CoppiceError(
      'invalid',
      `More than one ${noun} has an id that ends in "${reference}". Give more of it.`,
    );
  }
  return row;
}
