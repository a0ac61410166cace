import type { CompiledFlow } from '@signalbox/engine';
import { flowCalledBy, stepName, withoutItems } from '@signalbox/graph';

const INDEXES = new WeakMap<CompiledFlow, Map<string, { name: string; calls?: string }>>();

/** What the canvas calls a step or connection, and the slug of the called flow that it lies in, if any. */
export function locate(compiled: CompiledFlow, id: string, slug?: string): { name: string; slug?: string } {
  const [outer = '', ...inner] = withoutItems(id).split('/');
  const { name = id, calls = '' } = indexOf(compiled).get(outer) ?? {};
  if (inner.length === 0) return { name, slug };
  const called = compiled.called.get(calls);
  return called ? locate(called, inner.join('/'), calls) : { name: id };
}

function indexOf(compiled: CompiledFlow): Map<string, { name: string; calls?: string }> {
  const { steps, connections = [] } = compiled.flow;
  let index = INDEXES.get(compiled);
  if (index) return index;
  index = new Map(steps.map((step) => [step.id, { name: stepName(step), calls: flowCalledBy(step) }]));
  for (const { id, label, from, to } of connections) {
    index.set(id, { name: label || `${index.get(from)?.name ?? from} → ${index.get(to)?.name ?? to}` });
  }
  INDEXES.set(compiled, index);
  return index;
}
