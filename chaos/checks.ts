import { isDeepStrictEqual } from 'node:util';
import type { AuditEntry } from '@signalbox/contracts/audit';
import type { Chat } from '@signalbox/contracts/chat';
import { type LogEntry, runEventsOf } from '@signalbox/contracts/run-log';
import { hasEnded, type RunSummary } from '@signalbox/contracts/runs';
import { eventsOf, exchangesOf } from '@signalbox/engine';
import type { Talk } from './chats.ts';
import type { Flooded } from './flood.ts';
import { deservesApproval, TICK_SECONDS } from './flows.ts';
import { type Arrival, STAMP } from './outside.ts';

/** What the outside saw, and what the installation says afterwards. */
export interface Evidence {
  accepted: string[];
  runs: Record<'pipeline' | 'policy' | 'clock', RunSummary[]>;
  chats: (Talk & Chat)[];
  logs: Map<string, LogEntry[]>;
  feeds: Map<string, LogEntry[]>;
  arrivals: Arrival[];
  decisions: AuditEntry[];
  flood?: Flooded;
  crashes: string[];
  surprises: string[];
}

export const FLOOD_CHECK = 'all other work gets past the flood, which then completes';

/** Each yields one line for each breach. */
export const CHECKS: Record<string, (evidence: Evidence) => Iterable<string>> = {
  *'every accepted run ends'({ accepted, runs }) {
    const [stored, wanted] = [new Set(runs.pipeline.map(({ id }) => id)), new Set(accepted)];
    for (const id of wanted) if (!stored.has(id)) yield `${id} was accepted and is lost`;
    for (const id of stored) if (!wanted.has(id)) yield `${id} is a second run for one idempotency key`;
    for (const { id, status } of [...runs.pipeline, ...runs.clock])
      if (status !== 'completed') yield `${id} is ${status}`;
    for (const { id, status } of runs.policy) if (!hasEnded(status) || status === 'aborted') yield `${id} is ${status}`;
  },

  *'no finished call is repeated'({ logs, arrivals }) {
    const finished = new Set([...logs.values()].flat().flatMap(stampsAnswered));
    if (finished.size === 0) yield 'no call was ever answered';
    const before = new Map<string, Arrival>();
    for (const arrival of arrivals) {
      const { call, safeToRepeat, idempotencyKey } = arrival;
      const earlier = before.get(call);
      before.set(call, arrival);
      if (!earlier) continue;
      if (!safeToRepeat) yield `"${call}" is not safe to repeat, and was sent again`;
      if (finished.has(earlier.stamp)) yield `"${call}" was sent again after its answer was stored`;
      if (idempotencyKey !== earlier.idempotencyKey) yield `"${call}" was sent again with another idempotency key`;
    }
  },

  *'every item of a list is done once, and kept in order'({ logs }) {
    for (const [id, log] of logs) {
      const events = runEventsOf(log);
      for (const { count, execution } of eventsOf(events, 'items-found')) {
        const endings = eventsOf(events, 'item-finished').sort((a, b) => a.index - b.index);
        const isOnce = (items: { index: number }[]): boolean =>
          isDeepStrictEqual(
            items.map(({ index }) => index),
            [...Array(count).keys()],
          );
        if (!isOnce(eventsOf(events, 'item-started')) || !isOnce(endings)) yield `${id} has lost or repeated an item`;
        const result = eventsOf(events, 'step-finished').find((step) => step.execution === execution)?.result;
        const kept = endings.flatMap(({ status, index }) => (status === 'ok' ? index : []));
        if (!isDeepStrictEqual(result, kept)) yield `the result of ${id} is not that of its items`;
      }
    }
  },

  *'no wait or retry comes early'({ logs }) {
    for (const { call, at = 0 } of [...logs.values()].flatMap((log) => exchangesOf(runEventsOf(log)))) {
      if (call.kind === 'timer' && at < call.until) yield `${call.id} came ${call.until - at} ms early`;
    }
  },

  // A clock moves on from the moment that it fired, so two runs within one period are two runs for one time.
  *'no schedule fires twice'({ runs: { clock } }) {
    if (clock.length === 0) yield 'the clock never fired';
    const periods = new Set<number>();
    for (const { id, createdAt } of clock) {
      const period = Math.floor(Date.parse(createdAt) / (TICK_SECONDS * 1000));
      if (periods.has(period)) yield `${id} is a second run at ${createdAt}`;
      periods.add(period);
    }
  },

  *'no policy call is forwarded without approval'({ arrivals, decisions, runs }) {
    const approvals = decisions.filter(({ outcome }) => outcome === 'approve');
    const approved = new Map(approvals.map(({ details }) => [`${argsOf(details).job} refund`, argsOf(details).amount]));
    const forwarded = arrivals.filter(({ call }) => call.endsWith(' refund'));
    if (forwarded.length === 0) yield 'no call was ever forwarded';
    for (const { call } of forwarded) if (!deservesApproval(approved.get(call))) yield `"${call}" was not approved`;
    const audited = decisions.map(({ subjectId }) => subjectId).sort();
    if (!isDeepStrictEqual(audited, runs.policy.map(({ id }) => id).sort())) {
      yield `${runs.policy.length} requests have ${audited.length} audit entries`;
    }
  },

  *'every feed is complete and in order'({ accepted, logs, feeds }) {
    for (const id of accepted) {
      const feed = feeds.get(id) ?? [];
      if (feed.some(({ seq }, index) => seq !== index + 1)) yield `the feed of ${id} has a gap or a repeat`;
      else if (!isDeepStrictEqual(feed, logs.get(id))) yield `the feed of ${id} differs from its log`;
    }
  },

  *'every message of a chat is answered once, in order'({ chats }) {
    if (chats.every(({ accepted }) => accepted.length === 0)) yield 'no message was ever accepted';
    for (const { id, status, accepted, messages } of chats) {
      if (status !== 'listening') yield `${id} is ${status}`;
      const heard = messages.filter(({ role }) => role === 'user').map(({ text }) => text);
      for (const text of accepted) if (!heard.includes(text)) yield `${id} has lost "${text}"`;
      if (!isDeepStrictEqual(heard, [...new Set(heard)].sort())) yield `${id} has a message twice or out of order`;
      const turns = messages.map(({ role }) => (role === 'user' ? 'u' : 'a')).join('');
      if (!/^a?(ua)*$/.test(turns)) yield `${id} doesn't have one reply to each message`;
    }
  },

  *[FLOOD_CHECK]({ flood }) {
    if (!flood) return;
    if (flood.overtaken === 0) yield 'the other work did not end until the flood had';
    const completed = new Set(flood.runs.filter(({ status }) => status === 'completed').map(({ id }) => id));
    for (const id of flood.accepted) if (!completed.has(id)) yield `${id} of the flood did not complete`;
  },

  'no process ends by itself': ({ crashes }) => crashes,

  'the only error that a client sees is 503': ({ surprises }) => surprises,
};

function stampsAnswered({ event }: LogEntry): string[] {
  return event.type === 'call-answered' ? (JSON.stringify(event.answer).match(STAMP) ?? []) : [];
}

function argsOf(details: AuditEntry['details']): { job: string; amount: unknown } {
  return details.args as { job: string; amount: unknown };
}
