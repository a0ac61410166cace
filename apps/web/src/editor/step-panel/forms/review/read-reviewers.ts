import type { Person } from '@signalbox/contracts/accounts';

const ADDRESS = /[^\s<>,;"]+@[^\s<>,;"]+/g;

/** The addresses in a line, as a mail program copies them. Whole words of one person's name give theirs. */
export function readReviewers(line: string, people: Pick<Person, 'name' | 'email'>[]): string[] {
  const addresses = line.toLowerCase().match(ADDRESS);
  if (addresses) return addresses;
  return line.split(/[,;]/).flatMap((part) => {
    const typed = part.trim();
    if (!typed) return [];
    const [person, other] = people.filter(
      ({ name, email }) => spaced(name).includes(spaced(typed)) || email.startsWith(`${typed.toLowerCase()}@`),
    );
    return person && !other ? person.email : typed;
  });
}

function spaced(name: string): string {
  return ` ${name.toLowerCase().split(/\s+/).join(' ')} `;
}
