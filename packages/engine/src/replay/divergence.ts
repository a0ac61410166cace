import type { Json } from '@signalbox/conditions';
import { describeDuration, withoutItems } from '@signalbox/graph';
import { asksTheSame } from '../call-kinds/registry.ts';
import type { MemoryCall, ReviewCall } from '../calls.ts';
import type { EventOf, RunEvent } from '../events.ts';
import { resultAfter, scratchpadAfter, standingOf } from '../reports/report.ts';
import { isSameJson } from '../same-json.ts';
import { type Visit, visitsOf } from './visits.ts';

export const CHANGE_KINDS = ['path', 'words', 'arguments', 'reviewers', 'result'] as const;

export interface Divergence {
  change: (typeof CHANGE_KINDS)[number];
  at?: string;
  /** Tells apart the ways in which runs part at one place, such as `true to false`. */
  direction?: string;
  reason: string;
}

/** One of the two runs that are compared. */
export interface Side {
  events: RunEvent[];
  /** It stopped for want of a reply, and might have done more. */
  isCutShort: boolean;
}

/** Gives a step's or connection's name, in quotes. */
export type Namer = (id: string) => string;

const EXCERPT = 120;

/** The first thing that two runs are certain to do differently. The order of parallel branches doesn't count. */
export function divergenceOf(before: Side, after: Side, name: Namer): Divergence | undefined {
  const { earlier, later, pairs } = sideBySide(before, after);
  for (const { was, now } of pairs) {
    const divergence = changedEffects(was, now, name) ?? changedMemory(was, now, name) ?? changedMoves(was, now, name);
    if (divergence) return divergence;
  }
  if (before.isCutShort || after.isCutShort) return undefined;
  const ending = changedSteps(earlier, later, name) ?? changedEnding(before.events, after.events);
  if (!ending) return changedResult(before.events, after.events, name);
  return pairs.map(({ was, now }) => changedDecision(was, now, name)).find(Boolean) ?? ending;
}

/** The same, of the way that they go and how they end, whatever they say on that way. */
export function pathDivergenceOf(before: Side, after: Side, name: Namer): Divergence | undefined {
  if (before.events.length === 0 || after.events.length === 0) return undefined;
  const { earlier, later, pairs } = sideBySide(before, after);
  const turn = pairs.map(({ was, now }) => changedMoves(was, now, name)).find(Boolean);
  if (turn || before.isCutShort || after.isCutShort) return turn;
  return changedSteps(earlier, later, name) ?? changedEnding(before.events, after.events);
}

function sideBySide(
  before: Side,
  after: Side,
): { earlier: Map<string, Visit>; later: Map<string, Visit>; pairs: { was: Visit; now: Visit }[] } {
  const [earlier, later] = [before, after].map(({ events, isCutShort }) => {
    const visits = visitsOf(events);
    if (!isCutShort) for (const visit of visits.values()) visit.isSettled = true;
    return visits;
  }) as [Map<string, Visit>, Map<string, Visit>];
  const pairs = [...later].flatMap(([address, now]) => {
    const was = earlier.get(address);
    return was ? [{ was, now }] : [];
  });
  return { earlier, later, pairs };
}

function changedEffects(was: Visit, now: Visit, name: Namer): Divergence | undefined {
  const at = now.step;
  const words = firstChange(was.said, now.said, Object.is);
  if (words) return { change: 'words', at, reason: `${name(at)} would say ${contrast(words[0], words[1])}.` };
  const [oldUse, use] = firstChange(was.tools, now.tools, asksTheSame) ?? [];
  if (oldUse && use) {
    const keys = Object.keys({ ...use.args, ...oldUse.args });
    const key = keys.find((each) => !isSameJson(use.args[each], oldUse.args[each])) ?? '';
    const what =
      use.tool === oldUse.tool
        ? `send ${key} as ${contrast(oldUse.args[key], use.args[key])}`
        : `call ${use.tool} in place of ${oldUse.tool}`;
    return { change: 'arguments', at, reason: `${name(at)} would ${what}.` };
  }
  const [oldReview, review] = firstChange(was.reviews, now.reviews, asksTheSame) ?? [];
  if (oldReview && review)
    return { change: 'reviewers', at, reason: `${name(at)} would ${reviewChange(oldReview, review)}.` };
  if (was.handover && now.handover && !asksTheSame(was.handover, now.handover)) {
    const reason = `${name(at)} would hand the chat to other people, or give them another time limit.`;
    return { change: 'reviewers', at, reason };
  }
  return changedResponse(was, now, name) ?? changedWait(was, now, name) ?? changedCount(was, now, name);
}

function reviewChange(was: ReviewCall, now: ReviewCall): string {
  if (!asksTheSame(was, { ...now, fields: was.fields, defaults: was.defaults }))
    return 'ask other people, or give them another time limit';
  return isSameJson(was.defaults ?? {}, now.defaults ?? {})
    ? 'ask for other fields'
    : `offer its reviewer ${contrast(was.defaults, now.defaults)}`;
}

function changedResponse(was: Visit, now: Visit, name: Namer): Divergence | undefined {
  const [at, old, fresh] = [now.step, was.response, now.response];
  if (!old && !fresh) return undefined;
  if (!old || !fresh) {
    const direction = fresh ? "would respond where it didn't" : 'would no longer respond';
    if (!(fresh ? was : now).isSettled) return undefined;
    return { change: 'result', at, direction, reason: `${name(at)} ${direction}.` };
  }
  const part = (['status', 'body', 'headers'] as const).find((each) => !isSameJson(old[each], fresh[each]));
  if (!part) return undefined;
  const reason = `${name(at)} would respond with the ${part} ${contrast(old[part], fresh[part])}.`;
  return { change: 'result', at, direction: part, reason };
}

function changedMemory(was: Visit, now: Visit, name: Namer): Divergence | undefined {
  const [at, old, fresh] = [now.step, was.memory, now.memory];
  if (!old && !fresh) return undefined;
  const changed = (what: string): Divergence => ({ change: 'arguments', at, reason: `${name(at)} would ${what}.` });
  if (!old || !fresh)
    return (fresh ? was : now).isSettled ? changed(`${fresh ? 'now' : 'no longer'} use memory`) : undefined;
  const ownerOf = ({ under }: MemoryCall): string => (under === undefined ? 'the user' : `the key ${excerptOf(under)}`);
  if (old.under !== fresh.under) return changed(`use the memory of ${ownerOf(fresh)} in place of ${ownerOf(old)}`);
  const key = Object.keys({ ...fresh.write, ...old.write }).find(
    (each) => !isSameJson(old.write?.[each], fresh.write?.[each]),
  );
  return key === undefined
    ? undefined
    : changed(`remember ${key} as ${contrast(old.write?.[key], fresh.write?.[key])}`);
}

function changedWait(was: Visit, now: Visit, name: Namer): Divergence | undefined {
  const [old, fresh] = [was, now].map(({ waits }) => waits[0]?.seconds ?? 0) as [number, number];
  if (old === fresh) return undefined;
  const reason = `${name(now.step)} would wait ${describeDuration(fresh)} in place of ${describeDuration(old)}.`;
  return { change: 'arguments', at: now.step, direction: fresh > old ? 'longer' : 'shorter', reason };
}

/** The first two at the same place in their lists that are not the same. */
function firstChange<Item>(was: Item[], now: Item[], isSame: (a: Item, b: Item) => boolean): Item[] | undefined {
  for (const [place, item] of now.entries()) {
    const old = was[place];
    if (old !== undefined && !isSame(old, item)) return [old, item];
  }
  return undefined;
}

/** One visit says a line or calls a tool, where the other never will. */
function changedCount(was: Visit, now: Visit, name: Namer): Divergence | undefined {
  const at = now.step;
  for (const [more, fewer, verb] of [[now, was, 'would'] as const, [was, now, 'would no longer'] as const]) {
    const [line, use] = [more.said[fewer.said.length], more.tools[fewer.tools.length]];
    if (!fewer.isSettled || (line === undefined && !use)) continue;
    // A step of a chat says more, or less, because it is left at another message.
    const decision = changedDecision(was, now, name);
    if (decision) return decision;
    if (use) return { change: 'arguments', at, direction: verb, reason: `${name(at)} ${verb} call ${use.tool}.` };
    return { change: 'words', at, direction: verb, reason: `${name(at)} ${verb} say ${excerptOf(line)}.` };
  }
  return undefined;
}

function changedMoves(was: Visit, now: Visit, name: Namer): Divergence | undefined {
  const onlyIn = (one: Visit, other: Visit): Visit['moves'][number] | undefined =>
    other.isSettled ? one.moves.find(({ to }) => !other.moves.some((move) => move.to === to)) : undefined;
  const [gained, lost] = [onlyIn(now, was), onlyIn(was, now)];
  const move = gained ?? lost;
  if (!move) return undefined;
  const instead = gained && lost ? ` in place of ${name(lost.to)}` : '';
  return (
    changedDecision(was, now, name) ?? {
      change: 'path',
      at: move.connection ?? move.to,
      direction: `${withoutItems(lost?.to ?? '')} to ${withoutItems(gained?.to ?? '')}`,
      reason: `It would ${gained ? '' : 'no longer '}go to ${name(move.to)}${instead}.`,
    }
  );
}

function changedDecision(was: Visit, now: Visit, name: Namer): Divergence | undefined {
  const earlier = new Map<string, EventOf<'decided'>[]>();
  for (const decision of was.decisions.toReversed()) {
    if (!earlier.get(decision.id)?.push(decision)) earlier.set(decision.id, [decision]);
  }
  let fresh: Divergence | undefined;
  for (const { id: at, verdict, reason } of now.decisions) {
    const old = earlier.get(at)?.pop()?.verdict;
    const direction = `${old ?? 'none'} to ${verdict}`;
    if (old && old !== verdict) {
      return { change: 'path', at, direction, reason: `${name(at)} was ${old} and is now ${verdict}: ${reason}.` };
    }
    if (!earlier.has(at) && verdict !== 'false') {
      fresh ??= { change: 'path', at, direction, reason: `${name(at)} is now decided, and is ${verdict}: ${reason}.` };
    }
  }
  return fresh;
}

function changedSteps(earlier: Map<string, Visit>, later: Map<string, Visit>, name: Namer): Divergence | undefined {
  for (const [one, other, words] of [
    [later, earlier, "would run where it didn't"] as const,
    [earlier, later, 'would no longer run where it did'] as const,
  ]) {
    const at = [...one].find(([address]) => !other.has(address))?.[1].step;
    if (at !== undefined) return { change: 'path', at, direction: words, reason: `${name(at)} ${words}.` };
  }
  return undefined;
}

function changedEnding(before: RunEvent[], after: RunEvent[]): Divergence | undefined {
  const [was, now] = [endingOf(before), endingOf(after)];
  if (was === now) return undefined;
  const at = after.findLast((event) => event.type === 'outcome-reached' || event.type === 'cap-reached')?.step;
  return { change: 'path', at, direction: `${was} to ${now}`, reason: `It was ${was}, and is now ${now}.` };
}

function endingOf(events: RunEvent[]): string {
  const { status, outcome } = standingOf(events);
  const reviewed = events.some((event) => event.type === 'call-made' && event.call.kind === 'review');
  return `${status}${outcome ? ` with ${outcome}` : ''}${reviewed && outcome !== 'review' ? ' after a review' : ''}`;
}

/** What a caller reads off the run. A scratchpad key that only one of the two has is no change. */
function changedResult(before: RunEvent[], after: RunEvent[], name: Namer): Divergence | undefined {
  const [was, now] = [scratchpadAfter(before), scratchpadAfter(after)];
  const key = Object.keys(now).find((each) => Object.hasOwn(was, each) && !isSameJson(was[each], now[each]));
  const write = after.findLast((event): event is EventOf<'wrote'> => event.type === 'wrote' && event.key === key);
  if (write) {
    const reason = `${name(write.step)} would write ${write.key} as ${contrast(was[write.key], now[write.key])}.`;
    return { change: 'result', at: write.step, reason };
  }
  const endings = {
    message: [standingOf(before).message, standingOf(after).message],
    result: [resultAfter(before), resultAfter(after)],
  };
  const [what, [old, fresh] = []] = Object.entries(endings).find(([, [a, b]]) => !isSameJson(a, b)) ?? [];
  return what
    ? { change: 'result', direction: what, reason: `Its ${what} would be ${contrast(old, fresh)}.` }
    : undefined;
}

function contrast(was: Json | undefined, now: Json | undefined): string {
  return `${excerptOf(now)} in place of ${excerptOf(was)}`;
}

function excerptOf(value: Json | undefined): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text;
}
