import { counted } from '@signalbox/conditions';
import type { ItemsProgress } from '@signalbox/engine';
import type { Logged, Trace } from '../runs/trace.ts';
import type { LineContent } from './line.ts';

export function endedCount({ totals }: ItemsProgress): number {
  return totals.ok + totals['left-out'] + totals.failed;
}

/** `12 of 40`, and how many of those failed. */
export function progressText(list: ItemsProgress): string {
  const [ended, count, failed] = [endedCount(list), list.count, list.totals.failed].map((it) =>
    it.toLocaleString('en'),
  );
  const progress = ended === count ? counted(list.count, 'item') : `${ended} of ${count}`;
  return list.totals.failed > 0 ? `${progress} · ${failed} failed` : progress;
}

export function describeList({ step, execution, count }: Logged<'items-found'>, { items }: Trace): LineContent {
  const { ok = 0, failed = 0, 'left-out': leftOut = 0 } = items.table.lists.get(execution)?.totals ?? {};
  const parts = Object.entries({ collected: ok, 'left out': leftOut, failed })
    .filter(([, total]) => total > 0)
    .map(([words, total]) => `${total.toLocaleString('en')} ${words}`);
  return {
    kind: 'items',
    about: step,
    list: execution,
    title: counted(count, 'item'),
    text: parts.join(', ') || undefined,
  };
}

export function describeItemStart({ step, index, item }: Logged<'item-started'>): LineContent {
  return { kind: 'item', about: step, title: `Item ${index}`, values: [{ value: item }] };
}

export function describeItemEnd(event: Logged<'item-finished'>): LineContent {
  const about = event.step;
  if (event.status === 'ok') return { kind: 'items', about, title: 'Collected', values: [{ value: event.result }] };
  if (event.status === 'left-out')
    return { kind: 'skip', about, title: 'Left out', text: 'It has nothing to collect.' };
  // A step that failed has said why, just above.
  return {
    kind: 'failure',
    about,
    title: `Item ${event.index} failed`,
    text: event.failedAt ? undefined : event.error,
  };
}
