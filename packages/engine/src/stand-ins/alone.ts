import type { PathChange } from '@signalbox/conditions';
import {
  applyEdits,
  definitionOf,
  type Flow,
  FlowShape,
  hiddenRootsOf,
  isPolicy,
  isTrigger,
  rewriteReadings,
  type Step,
  withBodies,
} from '@signalbox/graph';
import { CannotRunError } from '../compile/cannot-run.ts';

/** Not a step that only starts, ends or steers a run, nor one that needs a person. */
export function canRunAlone(step: Step): boolean {
  const { leaves, result, branchesOn } = definitionOf(step);
  return branchesOn !== undefined || (leaves === 'all' && !isTrigger(step) && result(step) !== 'previous');
}

/** A flow of that one step, with its body if it has one. It declares no inputs, as it may be run with none. */
export function flowOfOneStep(flow: Flow, stepId: string): Flow {
  const node = new FlowShape(flow).node(stepId);
  if (!node) throw new CannotRunError(`This flow has no step "${stepId}".`);
  if (isPolicy(flow)) throw new CannotRunError('A policy decides as a whole, so none of its steps runs alone.');
  if (!canRunAlone(node.step)) throw new CannotRunError(`A step of this kind can't be run alone.`);
  const { parent: _, ...step } = node.step;
  const body = withBodies(node.body?.nodes ?? []).map((inner) => inner.step);
  const inside = new Set(body.map(({ id }) => id));
  const { formatVersion, name, agents, settings } = flow;
  const connections = flow.connections?.filter(({ from, to }) => inside.has(from) && inside.has(to));
  const alone = { formatVersion, name, agents, settings, steps: [step, ...body], connections };
  const hidden = hiddenRootsOf(flow);
  return hidden.size > 0 ? withOwnKeysSpeltOut(alone, hidden) : alone;
}

/** The step that writes the key `request` or `env` is left behind, so a placeholder would come to mean that root. */
function withOwnKeysSpeltOut(flow: Flow, ownKeys: Set<string>): Flow {
  const speltOut: PathChange = (path) => (path.orRoot && ownKeys.has(String(path.keys[0])) ? path : undefined);
  return applyEdits(
    flow,
    rewriteReadings(flow, new FlowShape(flow), () => speltOut),
  );
}
