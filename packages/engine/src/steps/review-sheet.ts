import { type Json, type JsonObject, textOf } from '@signalbox/conditions';
import {
  asDefaultOf,
  type Field,
  type Fields,
  type FormFields,
  misfit,
  type StepOf,
  withoutNullsInside,
  withValueAt,
} from '@signalbox/graph';
import type { ReviewCall } from '../calls.ts';
import { refuseDeepValue, ValueBudget, ValueLimitError } from '../limits.ts';
import type { Execution } from '../machine/execution.ts';
import { Filler } from '../templates/fill.ts';

/** What every stage of a review is shown. */
export type ReviewSheet = Pick<ReviewCall, 'title' | 'details' | 'fields' | 'defaults'>;

type Review = Execution<StepOf<'review'>>;

/** A fault in a template never keeps a person from being asked. What has one is left out, with a note. */
export function fillSheet(execution: Review): ReviewSheet {
  const { title: titleTemplate, details: detailsTemplate, fields = {} } = execution.step;
  const title = textOf(fillShown(execution, 'title', titleTemplate) ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const details = fillShown(execution, 'details', detailsTemplate);
  const declared: Fields = Object.fromEntries(
    Object.entries(fields).map(([name, { default: _, ...field }]) => [name, field]),
  );
  return {
    ...(title && { title }),
    ...(details !== undefined && details !== '' && { details }),
    ...(Object.keys(fields).length > 0 && { fields: declared, defaults: fillDefaults(execution, fields) }),
  };
}

function fillShown(execution: Review, part: string, template: Json | undefined): Json | undefined {
  const filler = new Filler(execution);
  const filled = template === undefined ? undefined : fillOrExplain(filler, template);
  if (filled && 'fault' in filled) execution.note(`The review is shown without its ${part}. ${filled.fault}`);
  else filler.noteMissing();
  return filled && 'value' in filled ? filled.value : undefined;
}

function fillDefaults(execution: Review, fields: FormFields): JsonObject {
  const budget = new ValueBudget();
  let defaults: JsonObject = {};
  for (const [name, field] of Object.entries(fields)) {
    if (field.default === undefined) continue;
    const filled = fillDefault(new Filler(execution, budget), field, field.default);
    if ('fault' in filled) execution.note(`The field ${name} starts empty. ${filled.fault}`);
    else defaults = withValueAt(defaults, name.split('.'), filled.value ?? undefined);
  }
  return defaults;
}

type Filled = { value: Json } | { fault: string };

/** Null where there is rightly none. */
function fillDefault(filler: Filler, field: Field, template: Json): Filled {
  const filled = fillOrExplain(filler, template);
  if ('fault' in filled) return filled;
  if (filler.missing.length > 0) return { fault: `No value for ${filler.missingNames()}.` };
  if (filled.value === null || filled.value === '') return { value: null };
  const value = withoutNullsInside(field, asDefaultOf(field, filled.value));
  const fault = misfit(field, value);
  return fault ? { fault: `Its default ${fault}.` } : { value };
}

function fillOrExplain(filler: Filler, template: Json): Filled {
  try {
    const value = filler.data(template);
    if (typeof value === 'object' && value !== null) refuseDeepValue(value);
    return { value };
  } catch (thrown) {
    if (thrown instanceof ValueLimitError) return { fault: thrown.message };
    throw thrown;
  }
}
