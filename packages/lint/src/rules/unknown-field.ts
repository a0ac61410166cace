import { showValue } from '@signalbox/conditions';
import { type Edit, type Flow, type Place, type UnknownField, unknownFieldsOf, WHOLE_FLOW } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding, Fix } from '../problem.ts';
import type { LintRule } from '../rule.ts';

export const unknownField: LintRule = {
  name: 'unknown-field',
  *inFlow(context) {
    for (const field of unknownFieldsOf(context.flow)) yield findingFor(field, context);
  },
};

function findingFor(field: UnknownField, context: LintContext): Finding {
  const { name, value } = field;
  const { at, inside, set } = ownerOf(field.place, context.flow);
  const nearest = context.nearest(name, field.known);
  const where = inside.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  const advice = nearest && (nearest.close ? ` Did you mean ${nearest.name}?` : ` The nearest is ${nearest.name}.`);
  const removal = set(name, undefined);
  const fixes: Fix[] = [{ label: 'Remove it', edits: [removal] }];
  if (nearest?.close && field.fits(nearest.name))
    fixes.unshift({ label: `Change to ${nearest.name}`, edits: [removal, set(nearest.name, value)] });
  const subject = `The field ${showValue(name)}${where && ` in ${where.slice(1)}`}`;
  return { at, message: `${subject} has no effect in this version of Signalbox.${advice ?? ''}`, fixes };
}

interface Owner {
  at: string;
  inside: Place;
  set(name: string, value: unknown): Edit;
}

function ownerOf(place: Place, flow: Flow): Owner {
  const [list, index, ...inside] = place;
  const isItem = list === 'steps' || list === 'connections' || list === 'agents';
  const id = isItem ? flow[list]?.[index as number]?.id : undefined;
  if (id === undefined)
    return {
      at: WHOLE_FLOW,
      inside: place,
      set: (name, value) => ({ type: 'changeFlow', place: [...place, name], value }),
    };
  const type = list === 'agents' ? 'changeAgent' : 'change';
  return { at: id, inside, set: (name, value) => ({ type, id, place: [...inside, name], value }) };
}
