import type { Connection, Edit, Step, StepNode } from '@signalbox/graph';
import type { LintContext } from './context.ts';

const SIDEWAYS = 300;
const DOWNWARD = 180;

/** Adds `step` beside the other steps that `source` leads to, with a connection to it. `skip` leaves room for other new ones. */
export function newBranch(
  source: StepNode,
  step: Step,
  fields: Partial<Connection>,
  context: LintContext,
  skip = 0,
): Edit[] {
  const from = source.step.position;
  const [rightmost] = source.outgoing
    .flatMap((link) => (link.loopsBack ? [] : (link.to.step.position ?? [])))
    .sort((a, b) => b.x - a.x || b.y - a.y);
  const position = rightmost
    ? { x: rightmost.x + SIDEWAYS * (skip + 1), y: rightmost.y }
    : from && { x: from.x + SIDEWAYS * skip, y: from.y + DOWNWARD };
  const id = context.freshId(`${source.step.id}-${step.id}`);
  return [
    {
      type: 'addStep',
      step: { ...step, ...(position && { position }), ...(source.parent && { parent: source.parent.step.id }) },
    },
    { type: 'addConnection', connection: { id, from: source.step.id, to: step.id, ...fields } },
  ];
}
