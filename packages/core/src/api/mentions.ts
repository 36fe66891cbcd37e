const MENTION =
  /(?<![\p{L}\p{N}_@./])@([\p{L}\p{N}_.+-]{0,63}[\p{L}\p{N}_](?:@[\w.-]{0,250}\w)?)/gu;

/** What follows `@` for each person: the start of their address, or all of it if another shares that. */
export function withHandles<Someone extends { email: string }>(
  people: readonly Someone[],
): (Someone & { handle: string })[] {
  const startOf = ({ email }: Someone): string => email.toLowerCase().replace(/@.*/, '');
  const starts = people.map(startOf);
  return people.map((person) => {
    const start = startOf(person);
    const isShared = starts.indexOf(start) !== starts.lastIndexOf(start);
    return { ...person, handle: isShared ? person.email.toLowerCase() : start };
  });
}

/** Splits prose so that every odd part is what followed an `@`. */
export function splitAtMentions(prose: string): string[] {
  return prose.split(MENTION);
}
