import { describeCheck, isRule, membersOf, openGroup, type RuleGroup, type RulePlace } from '@signalbox/conditions';
import { isPolicy, withValueAt } from '@signalbox/graph';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { useFocusRequest } from '../../../session/focus.ts';
import { useDragging } from '../../../ui/reordering.tsx';
import { Editable } from '../../flows/editable.tsx';
import { change, type FieldAddress, inside, typeInto, useProblemsAt } from '../../problems/field-address.ts';
import { ProblemList } from '../../problems/problem-list.tsx';
import type { Readable } from '../values/readables.ts';
import type { Trial } from '../verdict/use-trial.ts';
import type { Builder } from './builder.ts';
import { fieldOptionsOf } from './field-input.tsx';
import { GroupBox } from './group-box.tsx';
import { insertMember, moveMember, numberOf, type Placed, stepMember } from './moves.ts';
import { rowVerdicts } from './row-verdicts.tsx';
import { useKnownFields } from './suggestions/use-known-fields.ts';

const CONTROLS = { field: 'input', grip: '[draggable]', group: '[aria-checked=true]' };

interface RuleBuilderProps {
  address: FieldAddress;
  rules: RuleGroup;
  readables: Readable[];
  trial: Trial;
}

export function RuleBuilder({ address, rules, readables, trial }: RuleBuilderProps): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const inPolicy = useSessionState(({ flow }) => isPolicy(flow));
  const fields = useKnownFields(rules, readables, inPolicy);
  const problems = useProblemsAt(address);
  const verdicts = trial.basis === 'nothing' ? undefined : rowVerdicts(rules, trial.scope);
  const root = inside(address, 'rules');

  const host = useRef<HTMLDivElement>(null);
  const [wanted, focus] = useState<{ place: RulePlace; control: keyof typeof CONTROLS }>();
  useLayoutEffect(() => {
    if (wanted)
      host.current
        ?.querySelector<HTMLElement>(`[data-place="${wanted.place.join()}"] ${CONTROLS[wanted.control]}`)
        ?.focus();
  }, [wanted]);
  const rowOf = (place: FieldAddress['place'] = []): RulePlace => place.slice(root.place.length) as RulePlace;
  useFocusRequest(address.id, address.place, ({ place }) => focus({ place: rowOf(place), control: 'field' }));

  const move = (moved: Placed | undefined): void => {
    if (!moved) return;
    change(session, 'Move a rule', root, moved.rules);
    focus({ place: moved.place, control: 'grip' });
  };
  const builder: Builder = {
    fields,
    fieldOptions: useMemo(() => fieldOptionsOf(fields, inPolicy), [fields, inPolicy]),
    readables,
    inPolicy,
    readOnly,
    dragging: useDragging((from, to) => move(moveMember(rules, from, to))),
    verdictAt: (place) => verdicts?.get(place.join()),
    problemsAt: (place) => problems.filter((problem) => rowOf(problem.place).join() === place.join()),
    replace: (place, member) => typeInto(session, 'Edit a rule', inside(root, ...place), member),
    add(slot, member) {
      change(session, isRule(member) ? 'Add a rule' : 'Add a group', root, insertMember(rules, slot, member));
      focus({ place: slot, control: 'field' });
    },
    remove(place) {
      change(session, 'Remove a rule', root, withValueAt(rules, place, undefined));
      focus({ place: place.slice(0, -2), control: 'group' });
    },
    step: (place, direction) => move(stepMember(rules, place, direction)),
  };

  return (
    <div ref={host} className="flex flex-col gap-3">
      <Editable className="-m-1 overflow-x-auto p-1">
        <GroupBox group={rules} place={[]} builder={builder} />
      </Editable>
      <p role="status" className="sr-only">
        {wanted?.control === 'grip' && `Moved to ${numberOf(wanted.place)}`}
      </p>
      <ProblemList problems={builder.problemsAt([])} />
      {openGroup(rules).members.length > 0 && (
        <section aria-label="Meaning" className="wrap-anywhere border-accent border-l-2 pl-2.5 text-xs">
          <p>Passes when {describeCheck({ rules })}.</p>
          <p className="mt-1 text-faint">
            Text is compared case-sensitively. On a missing field only “does not exist” is true; every other operator is
            false, the negative ones too.
            {membersOf(rules).some(({ member }) => 'formula' in member) &&
              ' So is a rule whose other field or formula is missing.'}
          </p>
        </section>
      )}
    </div>
  );
}
