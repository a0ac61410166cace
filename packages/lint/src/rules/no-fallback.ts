import type { Step } from '@signalbox/graph';
import { newBranch } from '../new-branch.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

const FALLBACK = {
  fallback: true,
  label: 'None of these',
  when: { question: 'Does the user want something that none of the other questions covers?' },
};

export const noFallback: LintRule = {
  name: 'no-fallback',
  inFlow: (context) =>
    context.shape.nodes.flatMap((node) => {
      const { step, outgoing } = node;
      if (step.type !== 'prompt') return [];
      const forward = outgoing.flatMap(({ kind, connection }) => (kind === 'connection' && connection) || []);
      const questions = forward.filter(({ when }) => when && 'question' in when);
      if (questions.length < 2 || forward.some(({ fallback }) => fallback)) return [];
      const other: Step = {
        id: context.freshId('something_else'),
        type: 'prompt',
        name: 'Something else',
        ...(step.agent && { agent: step.agent }),
        instructions: 'Find out what the user needs, and say what you can help with.',
      };
      return {
        at: step.id,
        message: `A message that fits none of the ${questions.length} questions keeps the conversation at ${named(step)}. A fallback gives it somewhere to go.`,
        fixes: [{ label: 'Add a fallback', edits: newBranch(node, other, FALLBACK, context) }],
      };
    }),
};
