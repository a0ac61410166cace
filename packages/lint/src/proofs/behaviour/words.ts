import { isObject, type Json, showAmount } from '@signalbox/conditions';
import { eventsOf, nameIn, pathOf, type RunEvent, standingOf } from '@signalbox/engine';
import { type Outcome, withoutItems } from '@signalbox/graph';
import { listed } from '../../words.ts';
import { type Both, mapBoth, type Pair } from './pair.ts';
import type { Parting } from './partings.ts';
import type { Played } from './play-both.ts';

const VALUES_TOLD = 3;
const WAS: Record<Outcome, string> = { approve: 'was approved', deny: 'was denied', review: 'went to review' };
const IS: Record<Outcome, string> = { approve: 'is now approved', deny: 'is now denied', review: 'now goes to review' };

/** Such as `A request with amount 301 went to review, and is now denied.` */
export function textOf(pair: Pair, played: Played, parting: Parting): string {
  return `${subjectOf(pair, played, parting)} ${changeOf(pair, played.runs, parting)}.`;
}

export function reasonOf(pair: Pair, { at, decisions }: Parting): string | undefined {
  const [was, is] = decisions ?? [];
  if (!was) return is && `${nameOf(pair, at)} is now decided, and is ${is.verdict}: ${is.reason}.`;
  if (!is) return `${nameOf(pair, at)} was ${was.verdict}, and is no longer decided.`;
  return `${nameOf(pair, at)} was ${was.verdict}, and is now ${is.verdict}: ${is.reason}.`;
}

function nameOf({ compiled: [before, after] }: Pair, runId: string): string {
  const id = withoutItems(runId);
  return `“${nameIn(after, id) ?? nameIn(before, id) ?? id}”`;
}

function subjectOf(pair: Pair, { script, runs }: Played, { decisions = [undefined, undefined] }: Parting): string {
  const leaves = [...leavesOf(script.input ?? {}), ...leavesOf(script.env ?? {})];
  const readIn = (deciding: ({ reason: string } | undefined)[]): typeof leaves => {
    const words = new Set(deciding.flatMap((each) => each?.reason.split(/[^\p{L}\p{N}_]+/u) ?? []));
    return leaves.filter(([name]) => words.has(name));
  };
  const read = new Set([...readIn(decisions), ...readIn(runs.flatMap((events) => eventsOf(events, 'decided')))]);
  const values = [...read].slice(0, VALUES_TOLD).map(([name, value]) => `${name} ${showAmount(value)}`);
  const [was, is] = mapBoth(runs, (events) => pathOf(events).failed);
  const failed = [...new Set(is.filter((id) => was.includes(id)).map((id) => nameOf(pair, id)))];
  return [
    pair.standing.failsClosed ? 'A request' : 'A run',
    ...(values.length > 0 ? [`with ${listed(values)}`] : []),
    ...(failed.length > 0 ? [`in which ${listed(failed)} ${failed.length > 1 ? 'fail' : 'fails'}`] : []),
  ].join(' ');
}

/** Each value that is no object, under its own key. */
function leavesOf(value: Json, name = ''): [string, Json][] {
  return isObject(value) ? Object.entries(value).flatMap(([key, member]) => leavesOf(member, key)) : [[name, value]];
}

function changeOf(pair: Pair, runs: Both<RunEvent[]>, { at, fork }: Parting): string {
  const [was, is] = mapBoth(runs, (events) => standingOf(events).outcome);
  if (was !== is) return `${was ? WAS[was] : 'had no outcome'}, and ${is ? IS[is] : 'now has no outcome'}`;
  const still = is ? `, to the same outcome` : '';
  const [from, to] = mapBoth(fork?.targets ?? [[], []], (ids) => listed(ids.map((id) => nameOf(pair, id))));
  if (!fork || from === to) return `${timesOf(pair, runs, at)}${still}`;
  const step = nameOf(pair, fork.step);
  if (!from) return `stopped at ${step}, and now goes on to ${to}${still}`;
  return `went from ${step} to ${from}, and now ${to ? `goes to ${to}` : 'stops there'}${still}`;
}

function timesOf(pair: Pair, runs: Both<RunEvent[]>, id: string): string {
  const [was, is] = mapBoth(runs, (events) => pathOf(events).ran.filter((each) => withoutItems(each) === id).length);
  const name = nameOf(pair, id);
  if (was === is) return `takes another path from ${name} on`;
  if (was === 0 || is === 0) return was === 0 ? `did not run ${name}, and now does` : `ran ${name}, and no longer does`;
  const times = (count: number): string => (count === 1 ? 'once' : `${count} times`);
  return `ran ${name} ${times(was)}, and now runs it ${times(is)}`;
}
