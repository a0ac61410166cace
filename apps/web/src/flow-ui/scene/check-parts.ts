const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const VERB = / (?:is|equals|does|contains|starts|ends|matches)(?= )/;
/** A shorter subject has nothing to give. */
const SHORTEST_SUBJECT = 9;

/**
 * A check in words, parted before its last comparison: `order.amount` and ` is over 500`. Earlier clauses are a part of
 * their own, or a shortened check would pair its first subject with its last value.
 */
export function partsOfCheck(text: string): string[] | undefined {
  const unquoted = text.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  const lastClause = Math.max(0, unquoted.lastIndexOf(' and '), unquoted.lastIndexOf(' or '));
  const verb = unquoted.slice(lastClause).search(VERB);
  const at = lastClause + verb;
  if (verb < 0 || at < SHORTEST_SUBJECT) return undefined;
  return [text.slice(0, lastClause), text.slice(lastClause, at), text.slice(at)].filter(Boolean);
}
