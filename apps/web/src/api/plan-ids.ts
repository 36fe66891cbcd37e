/** An address may give only the end of a plan's id. */
export function isWholeId(id: string): boolean {
  return /^[0-9A-Z]{26}$/.test(id);
}
