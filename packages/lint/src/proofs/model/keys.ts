import { isValueCheck, type Json, placeholdersOf, readsOf, readsOfTemplate } from '@signalbox/conditions';
import {
  assignedBy,
  canFail,
  conditionsOf,
  converses,
  type Flow,
  formulasOf,
  itemKeyNames,
  KeyMap,
  type Step,
  type StepNode,
  templatesOf,
  type ValueShape,
  writesOf,
} from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import { type Cases, constant, only, restricted } from '../values/cases.ts';
import { hasPlaceholder } from '../values/fill.ts';
import { anyOf, orFailure } from '../values/unknowns.ts';
import { CLEARED, type Entry } from './state.ts';

type Variant = { value: Json | undefined } | { cleared: true } | { shape: ValueShape; mayFail: boolean };

/** The scratchpad keys that something reads, and who writes them. */
export class Keys {
  readonly empty: KeyMap<Entry>;
  private readonly writers = new Map<string, Step[]>();

  /** What the flow's `other` version reads is followed too, as are the keys in `alsoRead`. */
  constructor(flow: Flow, other?: Flow, alsoRead: unknown[] = []) {
    const read = new Set([...keysRead(flow), ...(other ? keysRead(other) : []), ...alsoRead]);
    for (const step of flow.steps) {
      for (const key of [...writesOf(step).map((write) => write.key), ...itemKeyNames(step)]) {
        if (read.has(key) && !this.writers.get(key)?.push(step)) this.writers.set(key, [step]);
      }
    }
    this.empty = KeyMap.empty(new Map([...this.writers.keys()].map((key, number) => [key, number])));
  }

  writersOf(key: string): Step[] {
    return this.writers.get(key) ?? [];
  }

  /** Whatever one of the writers may leave in the key. `orElse` adds one more possibility. */
  leftBy(logic: Logic, owner: StepNode, key: string, writers: Step[], ...orElse: Variant[]): Cases {
    logic.budget.spend(writers.length);
    const all = [...writers.flatMap((step) => variantsOf(step, key)), ...orElse];
    const distinct = [...new Map(all.map((variant) => [JSON.stringify(variant), variant])).values()];
    return logic.choice(owner, distinct).flatMap(({ when, option }) => {
      if ('value' in option) return restricted(logic, only(constant(option.value)), when);
      if ('cleared' in option) return restricted(logic, only(CLEARED), when);
      const cases = anyOf(logic, owner, option.shape);
      return restricted(logic, option.mayFail ? orFailure(logic, owner, cases) : cases, when);
    });
  }
}

function needsValue(data: Json): boolean {
  if (typeof data === 'string') return placeholdersOf(data).some(({ optional }) => !optional);
  return typeof data === 'object' && data !== null && Object.values(data).some(needsValue);
}

function variantsOf(step: Step, key: string): Variant[] {
  if (itemKeyNames(step).includes(key)) return [{ shape: {}, mayFail: true }];
  const assigned = assignedBy(step);
  const fixed = assigned?.[key];
  if (fixed !== undefined && !hasPlaceholder(fixed)) return [{ value: fixed }];
  const { type, options, fields, items, asGiven, markers } = writesOf(step).find(
    (write) => write.key === key,
  ) as ValueShape;
  const shape = { type, options, fields, items, asGiven, markers };
  // Entering a prompt again clears its keys.
  if (converses(step)) return [{ shape, mayFail: false }, { value: undefined }];
  const mayClear = fixed !== undefined && needsValue(fixed);
  return [{ shape, mayFail: !assigned && canFail(step) }, ...(mayClear ? [{ cleared: true } as const] : [])];
}

function keysRead({ steps, connections = [] }: Flow): unknown[] {
  const inConditions = [...steps, ...connections]
    .flatMap(conditionsOf)
    .flatMap(({ condition }) => (condition && isValueCheck(condition) ? readsOf(condition) : []));
  const inTemplates = [...steps, ...connections].flatMap(templatesOf).flatMap(({ text }) => readsOfTemplate(text));
  const inFormulas = steps.flatMap(formulasOf).flatMap(({ formula }) => readsOf({ expression: formula }));
  return [...inConditions, ...inTemplates, ...inFormulas].flatMap(({ path }) =>
    path.root === 'stm' ? path.keys.slice(0, 1) : [],
  );
}
