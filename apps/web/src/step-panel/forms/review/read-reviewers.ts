import type { Person } from '@signalbox/contracts/accounts';

const ADDRESS = /[^\s<>,;"]+@[^\s<>,;"]+/g;

/** The addresses in a line, as a mail program copies them. A name that fits one person alone gives theirs. */
export function readReviewers(line: string, people: Pick<Person, 'name' | 'email'>[]): string[] {
  const addresses = line.toLowerCase().match(ADDRESS);
  if (addresses) return addresses;
  return line.split(/[,;]/).flatMap((part) => {
    const typed = part.trim();
    if (!typed) return [];
    const [person, other] = people.filter(({ name, email }) =>
      `${email} ${name}`.toLowerCase().includes(typed.toLowerCase()),
    );
    return person && !other ? person.email : typed;
  });
}
