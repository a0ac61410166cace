import { type Json, sameContent } from '@signalbox/conditions';
import { claimFieldsOf, type Flow, type FlowTest } from '@signalbox/graph';
import { mergeTexts } from '../ui/text-change.ts';

type Item = Record<string, Json | undefined>;

/** What tells the items of each of a flow's lists apart. */
const IDENTITIES = new Map([
  ['steps', 'id'],
  ['connections', 'id'],
  ['agents', 'id'],
  ['notes', 'id'],
  ['guarantees', 'id'],
  ['tests', 'name'],
]);

const PROSE = new Set(['instructions', 'message', 'greeting', 'text', 'description', 'role', 'goal']);

/**
 * `theirs`, with the changes that lead from `base` to `mine`. It is for edits that were made outside the shared
 * document. It merges by the field, and no deeper, so that each value stays one that someone wrote. Where both changed
 * a field, prose keeps both changes, and in any other mine wins.
 */
export function mergeFlows(base: Flow, mine: Flow, theirs: Flow): Flow {
  const [before, own, other] = [base, mine, theirs] as unknown as [Item, Item, Item];
  return mergeFields(before, own, other, (field) => {
    const identity = IDENTITIES.get(field);
    const listOf = (flow: Item): Item[] => (flow[field] ?? []) as Item[];
    return identity ? (mergeLists(identity, listOf(before), listOf(own), listOf(other)) as Json) : own[field];
  }) as unknown as Flow;
}

/** The same for one test, which is edited as a whole in a dialog. */
export function mergeTests(base: FlowTest, mine: FlowTest, theirs: FlowTest): FlowTest {
  return mergeFields(...([base, mine, theirs] as unknown as [Item, Item, Item])) as unknown as FlowTest;
}

function mergeFields(base: Item, mine: Item, theirs: Item, ofClash = (field: string) => mine[field]): Item {
  const merge = (field: string): Json | undefined => {
    const [before = '', own, other] = [base[field], mine[field], theirs[field]];
    if (sameContent(base[field], own)) return other;
    if (sameContent(base[field], other)) return own;
    const isProse =
      PROSE.has(field) && typeof before === 'string' && typeof own === 'string' && typeof other === 'string';
    return isProse ? mergeTexts(before, own, other) : ofClash(field);
  };
  const fields = [...new Set([...Object.keys(theirs), ...Object.keys(mine)])];
  return Object.fromEntries(fields.map((field) => [field, merge(field)]).filter(([, value]) => value !== undefined));
}

function mergeLists(identity: string, ...lists: [base: Item[], mine: Item[], theirs: Item[]]): Item[] {
  const [base, mine, theirs] = [byId(identity, lists[0]), byId(identity, lists[1]), byId(identity, lists[2])];
  const orderOf = (items: Map<string, Item>, among: Map<string, Item>): string[] =>
    [...items.keys()].filter((id) => among.has(id));
  const lastKnown = [...mine.keys()].findLastIndex((id) => base.has(id));
  const hasOwnOrder = !sameContent([...mine.keys()].slice(0, lastKnown + 1), orderOf(base, mine));
  const ids = new Set(hasOwnOrder ? [...mine.keys(), ...theirs.keys()] : [...theirs.keys(), ...mine.keys()]);
  return [...ids].flatMap((id): Item[] => {
    const [before, own, other] = [base.get(id), mine.get(id), theirs.get(id)];
    if (sameContent(before as Json, own as Json)) return other ? [other] : [];
    if (before && own && other && areOfOneKind(own, other)) return [mergeFields(before, own, other)];
    // Both added something under one id. Mine keeps it, as my connections lead there, and theirs stays under another.
    if (!before && own && other && !sameContent(own as Json, other as Json)) {
      let spare = `${other[identity]}_2`;
      while (ids.has(spare)) spare += '_2';
      return [{ ...other, [identity]: spare }, own];
    }
    return own ? [own] : [];
  });
}

/** Fields of two types of step, or of two claims of a guarantee, make nothing valid together. */
function areOfOneKind(one: Item, other: Item): boolean {
  return one.type === other.type && claimFieldsOf(one) === claimFieldsOf(other);
}

/** Items that share an id are counted, so that none hides another. */
function byId(identity: string, items: Item[]): Map<string, Item> {
  const found = new Map<string, Item>();
  for (const item of items) {
    let id = String(item[identity]);
    while (found.has(id)) id += '\n';
    found.set(id, item);
  }
  return found;
}

export function isSameFlow(one: Flow, other: Flow): boolean {
  return sameContent(one as unknown as Json, other as unknown as Json);
}
