import type { JsonObject } from '@signalbox/conditions';
import type { AnswerTo } from '@signalbox/engine';
import { answerForm, type Form } from '@signalbox/graph';
import { ApiError } from '../../platform/http/api-error.ts';

/** What the form holds after this answer. An answer that doesn't fit is refused, and the review goes on waiting. */
export function valuesAfter(form: Form, { decision, values: given = {} }: AnswerTo<'review'>): JsonObject {
  const { values, faults } = answerForm(form, given, { mayBeIncomplete: decision !== 'approved' });
  if (!faults[0]) return values;
  const message = `These values don't fit the review: ${faults.map((fault) => fault.message).join('; ')}.`;
  throw new ApiError(400, message, { field: `values.${faults[0].field}` });
}
