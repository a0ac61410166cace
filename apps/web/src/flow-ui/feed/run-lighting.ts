import { counted } from '@signalbox/conditions';
import type { ItemRow, ItemsProgress } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';
import { type ItemLog, logsAround } from '../runs/item-logs.ts';
import { type Execution, type TimedEvent, type Trace, traceOf } from '../runs/trace.ts';
import type { Light, Lighting, Tone } from '../scene/lighting.ts';
import { endedCount, progressText } from './item-lines.ts';

const STEP_LIGHTS: Record<Execution['status'], { tone: Tone; hint: string }> = {
  running: { tone: 'active', hint: 'Running' },
  waiting: { tone: 'waiting', hint: 'Waiting' },
  stopped: { tone: 'stopped', hint: 'Was at work when the run ended' },
  unknown: { tone: 'warning', hint: 'Unknown from here' },
  ok: { tone: 'lit', hint: 'Ran' },
  failed: { tone: 'failed', hint: 'Failed' },
};

/** An item that has not ended stands as its For each does. */
const ITEM_LIGHTS: Record<ItemRow['status'], Light> = {
  running: {},
  ok: STEP_LIGHTS.ok,
  'left-out': { tone: 'lit', hint: 'Ran, and was left out of the list' },
  failed: STEP_LIGHTS.failed,
};

/** The path that a run took, with all else dimmed. A For each shows what any of its items did, or the `item` given. */
export function lightingOf(trace: Trace, item?: ItemLog<TimedEvent>): Lighting {
  const lights = lightsOf(trace, trace);
  const [, ...logs] = item ? logsAround(item) : [];
  const [outermost] = logs;
  if (item && outermost) {
    const each = eachOf(outermost.prefix);
    for (const [id, holder] of trace.holders) if (holder === each) lights.delete(id);
    const entries = logs.flatMap((log) => (log === item ? log.all : log.own));
    for (const [id, light] of lightsOf(traceOf(entries), trace)) lights.set(id, light);
    for (const { prefix, place } of logs) {
      const id = withoutItems(eachOf(prefix));
      const status = place && trace.items.table.lists.get(place.list)?.rows[place.index]?.status;
      lights.set(id, { ...lights.get(id), ...(status && ITEM_LIGHTS[status]), badge: `Item ${place?.index}` });
    }
  }
  const { pausedAt } = trace;
  if (pausedAt?.startsWith(item?.prefix ?? '')) {
    lights.set(withoutItems(pausedAt), { tone: 'waiting', hint: 'Paused before this step' });
  }
  return { lights, dimRest: !trace.start?.given };
}

/** The lights of a `part` of a run. How things stand with a step or a list is known only to the `whole`. */
function lightsOf(part: Trace, whole: Trace): Map<string, Light> {
  const lights = new Map<string, Light>();
  for (const [id, { verdict, reason }] of part.decisions) {
    lights.set(id, { tone: verdict === 'undecided' ? 'warning' : 'dim', hint: reason });
  }
  for (const [id, times] of part.taken) {
    const decision = part.decisions.get(id);
    lights.set(id, { tone: 'lit', hint: decision?.verdict === 'true' ? decision.reason : 'Taken', ...repeats(times) });
  }
  for (const [step, reason] of part.skipped) lights.set(step, { tone: 'dim', hint: `Skipped: ${reason}` });
  const atWork = new Map([...part.unfinished].map((execution) => [withoutItems(execution.step), execution]));
  for (const [id, latest] of part.latest) {
    const { times = 1, failures = 0 } = part.visits.get(id) ?? {};
    const isForItems = latest.step !== id && times > 1;
    const { number } = (isForItems && atWork.get(id)) || latest;
    const { status } = whole.executions.get(number) ?? latest;
    const list = isForItems ? undefined : whole.items.table.lists.get(number);
    const light = { ...STEP_LIGHTS[status], ...repeats(times), ...(list && progress(list)) };
    lights.set(id, isForItems && failures > 0 ? withFailures(light, failures) : light);
  }
  return lights;
}

function eachOf(prefix: string): string {
  return prefix.slice(0, prefix.lastIndexOf('['));
}

function repeats(times: number): Light {
  return times > 1 ? { badge: `×${times.toLocaleString('en')}` } : {};
}

function progress(list: ItemsProgress): Light {
  const share = (items: number): number => items / (list.count || 1);
  return { badge: progressText(list), done: share(endedCount(list)), failed: share(list.totals.failed) };
}

/** One item's failure must not be lost behind the success of the next. */
function withFailures({ tone, badge }: Light, failures: number): Light {
  return {
    tone: tone === 'lit' ? 'failed' : tone,
    badge: `${badge} · ${failures.toLocaleString('en')} failed`,
    hint: `Failed ${counted(failures, 'time')}`,
  };
}
