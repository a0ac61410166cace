import { converses, type FlowShape, type StepNode } from '@signalbox/graph';
import type { Finding } from '../problem.ts';
import type { LintRule } from '../rule.ts';
import { listed, named } from '../words.ts';

export const alwaysWins: LintRule = {
  name: 'always-wins',
  inFlow: ({ shape }) =>
    shape.nodes.flatMap((node) => (converses(node.step) ? atPrompt(node) : afterPrompt(node, shape)) ?? []),
};

function atPrompt({ step, outgoing }: StepNode): Finding | undefined {
  const forward = outgoing.filter(({ kind }) => kind === 'connection');
  const always = forward.find(({ connection }) => !connection?.when);
  if (!always || !forward.some(({ connection }) => connection?.when)) return undefined;
  return {
    at: step.id,
    message:
      `As soon as its instructions are done, ${named(step)} goes on to ${named(always.to.step)}, ` +
      'before its other connections have had their chance. Give that connection a condition too.',
  };
}

function afterPrompt(node: StepNode, { oneWay }: FlowShape): Finding | undefined {
  const contested = oneWay.contestedAt(node);
  for (const [place, always] of contested.entries()) {
    // One with a repeat limit leaves the others their turn.
    if (always.connection?.when || always.connection?.maxRepeats !== undefined) continue;
    const losers = contested.slice(place + 1).filter((other) => oneWay.silences(always, other));
    if (losers.length === 0) continue;
    return {
      at: node.step.id,
      message:
        `A conversation goes one way, so ${named(node.step)} always goes on to ${named(always.to.step)}, and never ` +
        `to ${listed(losers.map(({ to }) => named(to.step)))}. Give that connection a condition too.`,
    };
  }
  return undefined;
}
