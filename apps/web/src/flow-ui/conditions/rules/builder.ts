import type { RuleMember, RulePlace } from '@signalbox/conditions';
import type { Problem } from '@signalbox/lint';
import type { Suggestion } from '../../../ui/combobox.tsx';
import type { Dragging } from '../../../ui/reordering.tsx';
import type { Readable } from '../values/readables.ts';
import type { RowVerdict } from './row-verdicts.tsx';
import type { KnownField } from './suggestions/known-fields.ts';

/** What every row and group of one builder shares. */
export interface Builder {
  fields: Map<string, KnownField>;
  fieldOptions: Suggestion[];
  readables: Readable[];
  inPolicy: boolean;
  readOnly: boolean;
  dragging: Dragging<RulePlace>;
  verdictAt(place: RulePlace): RowVerdict | undefined;
  problemsAt(place: RulePlace): Problem[];
  replace(place: RulePlace, member: RuleMember): void;
  add(slot: RulePlace, member: RuleMember): void;
  remove(place: RulePlace): void;
  step(place: RulePlace, direction: -1 | 1): void;
}
