const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const VERB = / (?:is|equals|does|contains|starts|ends|matches)(?= )/;
/** A shorter subject has nothing to give. */
const SHORTEST_SUBJECT = 9;

/** A check in words, parted before its last comparison: `order.amount` and ` is over 500`. */
export function partsOfCheck(text: string): [subject: string, comparison: string] | undefined {
  const unquoted = text.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  const lastClause = Math.max(0, unquoted.lastIndexOf(' and '), unquoted.lastIndexOf(' or '));
  const verb = unquoted.slice(lastClause).search(VERB);
  const at = lastClause + verb;
  return verb < 0 || at < SHORTEST_SUBJECT ? undefined : [text.slice(0, at), text.slice(at)];
}
