import { converses, type Step, type StepNode, stepName } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import { newBranch } from '../new-branch.ts';
import type { Fix } from '../problem.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const deadEnd: LintRule = {
  name: 'dead-end',
  inFlow(context) {
    const prompts = context.shape.nodes.filter(({ step, reachable }) => reachable && converses(step));
    // A lone prompt is an open chat, with nowhere else to be.
    if (prompts.length < 2) return [];
    return prompts
      .filter(({ outgoing }) => outgoing.every(({ kind }) => kind === 'goBack'))
      .map((node) => ({
        at: node.step.id,
        message: `${named(node.step)} has no way on, so a conversation that gets there can't end${
          node.outgoing.length > 0 ? ', and leaves only if the agent chooses to go back' : ' or move on'
        }.`,
        fixes: [...returning(node, context), ending(node, context)],
      }));
  },
};

function returning({ step, incoming }: StepNode, context: LintContext): Fix[] {
  const source = incoming.find(({ kind, from }) => kind === 'connection' && converses(from.step))?.from.step;
  if (!source) return [];
  const connection = { id: context.freshId(`${step.id}-${source.id}`), from: step.id, to: source.id };
  return [{ label: `Return to ${stepName(source)} when done`, edits: [{ type: 'addConnection', connection }] }];
}

function ending(node: StepNode, context: LintContext): Fix {
  const end: Step = { id: context.freshId('goodbye'), type: 'end', name: 'Say goodbye', message: 'Goodbye.' };
  return { label: 'End the chat when done', edits: newBranch(node, end, {}, context) };
}
