/** Turns a converted amount of cents into the price on the shelf. */
export function roundPrice(cents) {
  return cents;
}
