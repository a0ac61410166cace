import { RUN_LIMITS } from '../limits.ts';

// A run names what is in a For each by its item: `sorted[2]/sort`. Connections there are named alike.

const ITEM = /[^/]+\[\d+\]\//g;
const INDEX = /\[\d+\](?=\/)/g;

/** What goes before the ids in one item. `eachId` is as the run names it. */
export function itemPrefix(eachId: string, index: number): string {
  return `${eachId}[${index}]/`;
}

/** The id as the flow's document has it: `sort`. In a called flow, the calling step's id stays before it. */
export function withoutItems(runId: string): string {
  return runId.includes(']/') ? runId.replace(ITEM, '') : runId;
}

/** The id that stands for any item: `sorted/sort`. */
export function forAnyItem(runId: string): string {
  return runId.replace(INDEX, '');
}

/** Each For each that the id is in, outermost first, with the index of its item there. */
export function placesOfItems(runId: string): [eachId: string, index: number][] {
  return [...runId.matchAll(/([^/]+)\[(\d+)\]\//g)].map(([, eachId = '', index]) => [eachId, Number(index)]);
}

/** The prefix of the innermost item that the id is in, or nothing outside any. */
export function itemPrefixOf(runId: string): string {
  const end = runId.lastIndexOf(']/');
  return end < 0 ? '' : runId.slice(0, end + 2);
}

/**
 * The names by which a script or a test may mean this id, most exact first: with all of its items named, with some or
 * none of them, and as the document has it.
 */
export function namesFor(runId: string): string[] {
  const depth = runId.includes(']/') ? (runId.match(INDEX)?.length ?? 0) : 0;
  if (depth === 0) return [runId];
  const keeping = (keeps: (level: number) => boolean): string => {
    let level = 0;
    return runId.replace(INDEX, (index) => (keeps(level++) ? index : ''));
  };
  const names = [runId];
  for (let kept = Math.min(depth, RUN_LIMITS.eachNesting) - 1; kept > 0; kept--) {
    names.push(
      keeping((level) => level < kept),
      keeping((level) => level >= depth - kept),
    );
  }
  return [...names, forAnyItem(runId), withoutItems(runId)];
}

/** False for an id in another item of a list in which the prefix `item` names one. */
export function isSeenFrom(item: string, runId: string): boolean {
  let same = 0;
  while (same < item.length && item[same] === runId[same]) same++;
  return !/\[\d*$/.test(item.slice(0, same));
}
