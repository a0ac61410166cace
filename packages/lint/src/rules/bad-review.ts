import {
  asDefaultOf,
  definitionOf,
  type Field,
  isPolicy,
  misfit,
  ownerOfReviewKey,
  type Step,
  textsIn,
} from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding } from '../problem.ts';
import { changeFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';
import { isTemplate } from './bad-wait.ts';

export const badReview: LintRule = {
  name: 'bad-review',
  inFlow: (context) =>
    context.flow.steps
      .filter((step) => definitionOf(step).form)
      .flatMap((step) => [...takenKey(step, context), ...badFields(step, context)]),
};

function takenKey(step: Step, context: LintContext): Finding[] {
  const owner = ownerOfReviewKey(context.flow, step);
  // Where it has no fields, nobody is waiting for what it would write.
  if (!owner || Object.keys(definitionOf(step).form?.(step) ?? {}).length === 0) return [];
  const where = { at: step.id, place: ['output'] };
  return [
    {
      ...where,
      message: `${named(step)} will keep none of its reviewer's values, as the key ${step.id} belongs to ${named(owner)}.`,
      fixes: [changeFix('Give it a key of its own', where, context.freshId('decision'))],
    },
  ];
}

function badFields(step: Step, { flow }: LintContext): Finding[] {
  const fields = Object.entries(definitionOf(step).form?.(step) ?? {});
  if (fields.length > 0 && isPolicy(flow)) {
    const where = { at: step.id, place: ['fields'] };
    const message = `${named(step)} won't show its fields, as a policy's reviewers can't change the call that they judge.`;
    return [{ ...where, message, fixes: [changeFix('Remove the fields', where, undefined)] }];
  }
  return fields.flatMap(([name, field]) => {
    if (holdsFile(field)) {
      const message = `Reviewers can't attach a file, so ${name} can't be filled in. To show them one, put it in the details.`;
      return { at: step.id, place: ['fields', name], message };
    }
    const { type, min = -Infinity, max = Infinity } = field;
    if (type === 'number' && min > max) {
      const message = `No number in ${name} can be approved, as it must be at least ${min} and at most ${max}.`;
      return { at: step.id, place: ['fields', name], message };
    }
    const written = field.default ?? '';
    const isKnown = written !== '' && !textsIn(written, []).some(({ text }) => isTemplate(text));
    const fault = isKnown && misfit(field, asDefaultOf(field, written));
    if (!fault) return [];
    return {
      at: step.id,
      place: ['fields', name, 'default'],
      message: `The field ${name} will start empty, as its default ${fault}.`,
    };
  });
}

function holdsFile({ type, items, fields = {} }: Field): boolean {
  return type === 'file' || [...(items ? [items] : []), ...Object.values(fields)].some(holdsFile);
}
