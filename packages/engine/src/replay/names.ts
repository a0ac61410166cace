import { flowCalledBy, itemPrefixOf, stepName } from '@signalbox/graph';
import type { CompiledFlow } from '../compile/compiled-flow.ts';

/** What people call a step or connection that an event names, also inside a called flow. */
export function nameIn({ flow, called }: CompiledFlow, id: string): string | undefined {
  const nameOfStep = (stepId: string): string | undefined => {
    const step = flow.steps.find((each) => each.id === stepId);
    return step && stepName(step);
  };
  const own = nameOfStep(id);
  if (own !== undefined) return own;
  for (const connection of flow.connections ?? []) {
    if (id !== connection.id && id !== `${connection.id}.back`) continue;
    const [from, to] = [connection.from, connection.to].map((end) => nameOfStep(end) ?? end);
    return id === connection.id ? `${from} → ${to}` : `${to} → back to ${from}`;
  }
  for (const step of flow.steps) {
    const inner = id.startsWith(`${step.id}/`) && called.get(flowCalledBy(step) ?? '');
    const name = inner && nameIn(inner, id.slice(step.id.length + 1));
    if (name) return `${stepName(step)} / ${name}`;
  }
  return undefined;
}

/** Follows a name, as in `“Sort” in sorted[2]`. Nothing outside an item. */
export function whichItem(id: string): string {
  const prefix = itemPrefixOf(id);
  return prefix && ` in ${prefix.slice(0, -1)}`;
}
