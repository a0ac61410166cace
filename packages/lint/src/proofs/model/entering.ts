import { converses, eachStartingAt, type Link, type Step, type StepNode, writesOf } from '@signalbox/graph';
import { ODD } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { either, MISSING, only } from '../values/cases.ts';
import { anything } from '../values/unknowns.ts';
import { movesWork } from './loops.ts';
import { meet } from './meeting.ts';
import type { Model } from './model.ts';
import { type Entry, entryOf, NOTHING_WRITTEN, type State, stamped } from './state.ts';

/** How a step is entered. */
export interface Entrance {
  state: State;
  /** The runs in which it isn't known which connection led here. */
  unclear: Formula;
  /** Those in which this is a later round of a loop that it heads. */
  repeats: Formula;
}

/** What comes along each link, taken or not. Nothing is known of what comes from a lost step. */
export type Departures = Map<Link, State>;

export function enter(model: Model, node: StepNode, departures: Departures, isTangled: boolean): Entrance {
  const { logic, loops } = model;
  const entrance = firstRound(model, node, departures, isTangled);
  const loop = loops.get(node);
  const { reach } = entrance.state;
  if (!loop || (loop.body && reach === NEVER)) return entrance;
  const repeats = logic.free(node, ODD);
  if (loop.body && !isTangled) {
    const state = anyRound(model, node, entrance.state, loop.body, repeats);
    return { state, unclear: logic.or(entrance.unclear, repeats), repeats };
  }
  return { state: blind(model, node, loop.body ? reach : logic.or(reach, repeats)), unclear: ALWAYS, repeats };
}

function firstRound(model: Model, node: StepNode, departures: Departures, isTangled: boolean): Entrance {
  const { logic, keys, shape, lost } = model;
  const known = (state: State): Entrance => ({ state, unclear: NEVER, repeats: NEVER });
  const unknown = (reach: Formula): Entrance => ({ state: blind(model, node, reach), unclear: ALWAYS, repeats: NEVER });
  if (shape.starts.includes(node)) {
    return known({
      reach: ALWAYS,
      stm: keys.empty,
      base: NOTHING_WRITTEN,
      previous: only(MISSING),
      failed: NEVER,
      epoch: undefined,
    });
  }
  const each = eachStartingAt(node);
  if (each) {
    const item = model.visits.get(each)?.item;
    return item ? known(item) : unknown(lost.has(each) ? ALWAYS : NEVER);
  }
  const links = node.incoming.filter((link) => !link.loopsBack);
  if (links.some((link) => movesWork(link) && lost.has(link.from))) return unknown(ALWAYS);
  const incoming = links.flatMap((link) => departures.get(link) ?? []);
  const [first] = incoming;
  const isClear =
    first &&
    !(isTangled && links.length > 1) &&
    !links.some((link) => lost.has(link.from)) &&
    incoming.every(({ base }) => base === first.base);
  if (!isClear) return unknown(logic.any(incoming.map(({ reach }) => reach)));
  const state = meet(model, node, incoming);
  return known(links.length > 1 ? withAbandoned(model, node, state) : state);
}

/** Going back with no condition leaves writes behind, but a meeting downstream of their writers still sees them. */
function withAbandoned({ logic, keys, shape, abandonable, visits }: Model, meeting: StepNode, state: State): State {
  let { stm } = state;
  logic.budget.spend(abandonable.size);
  for (const writer of abandonable) {
    const visit = visits.get(writer);
    if (!shape.isUpstream(writer, meeting)) continue;
    for (const { key } of writesOf(writer.step).filter((write) => stm.numbers.has(write.key))) {
      // Entering a prompt again clears its keys.
      const rewrote = visit && converses(writer.step) ? visit.reach : NEVER;
      const before = entryOf({ ...state, stm }, key);
      const left = stamped(keys.leftBy(logic, meeting, key, [writer.step]), writer.rank, {});
      const cases = either(logic, logic.without(logic.free(meeting, ODD), rewrote), left, before.cases);
      stm = stm.with(key, { ...before, cases, only: { runs: state.reach, otherwise: before } });
    }
  }
  return { ...state, stm };
}

/** In a later round, each key that the loop writes may hold anything that the loop could have left there. */
function anyRound({ logic, keys }: Model, head: StepNode, first: State, body: Set<StepNode>, repeats: Formula): State {
  const writers = new Map<string, Step[]>();
  logic.budget.spend(body.size);
  for (const { step } of body) {
    for (const { key } of writesOf(step)) if (!writers.get(key)?.push(step)) writers.set(key, [step]);
  }
  const epoch = {};
  let { stm } = first;
  for (const [key, steps] of writers) {
    if (!stm.numbers.has(key)) continue;
    const before = entryOf(first, key);
    const rewritten = stamped(keys.leftBy(logic, head, key, steps), head.rank - 0.5, epoch);
    stm = stm.with(key, {
      ...before,
      cases: either(logic, logic.without(repeats, logic.free(head)), rewritten, before.cases),
      only: { runs: first.reach, otherwise: before },
    });
  }
  const previous = either(logic, repeats, anything(logic, head), first.previous);
  const failed = logic.or(logic.without(first.failed, repeats), logic.and(repeats, logic.free(head)));
  return { ...first, stm, previous, failed, epoch };
}

/** Knows nothing of the scratchpad but what its writers could leave there. */
function blind({ logic, keys }: Model, node: StepNode, reach: Formula): State {
  const entries = new Map<string, Entry>();
  const base = (key: string): Entry => {
    const entry = entries.get(key) ?? {
      key,
      cases: stamped(keys.leftBy(logic, node, key, keys.writersOf(key), { value: undefined }), -1, undefined),
      rough: keys.writersOf(key).length > 0,
    };
    entries.set(key, entry);
    return entry;
  };
  return { reach, stm: keys.empty, base, previous: anything(logic, node), failed: logic.free(node, ODD), epoch: {} };
}
