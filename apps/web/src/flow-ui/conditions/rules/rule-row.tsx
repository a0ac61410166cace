import type { Rule, RulePlace } from '@signalbox/conditions';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/button.tsx';
import { cn } from '../../../ui/cn.ts';
import { DROP_TARGET, Grip } from '../../../ui/reordering.tsx';
import { ProblemList } from '../../problems/problem-list.tsx';
import type { Builder } from './builder.ts';
import { FieldInput } from './field-input.tsx';
import { beside, numberOf } from './moves.ts';
import { RightSide } from './right-side.tsx';
import { RowVerdictLine } from './row-verdicts.tsx';

export function RuleRow({ rule, place, builder }: { rule: Rule; place: RulePlace; builder: Builder }): ReactNode {
  const { inPolicy, readOnly, dragging } = builder;
  const name = `rule ${numberOf(place)}`;
  const inputs = { rule, onChange: (next: Rule) => builder.replace(place, next) };
  const problems = builder.problemsAt(place);
  const verdict = problems.some(({ severity }) => severity === 'error') ? undefined : builder.verdictAt(place);
  return (
    <fieldset aria-label={`Rule ${numberOf(place)}`} data-place={place.join()} className="min-w-0">
      <div className={cn('flex items-start gap-1', DROP_TARGET)} {...dragging.targetFor(place, beside(place, 1))}>
        {!readOnly && (
          <Grip of={name} onStep={(direction) => builder.step(place, direction)} {...dragging.gripFor(place)} />
        )}
        <div className="flex min-w-0 flex-1 flex-col gap-1">
          <FieldInput {...inputs} builder={builder} />
          <RightSide {...inputs} builder={builder} />
          <ProblemList problems={problems} quiet />
          {verdict && <RowVerdictLine row={verdict} inPolicy={inPolicy} />}
        </div>
        {!readOnly && <IconButton icon={X} label={`Remove ${name}`} onClick={() => builder.remove(place)} />}
      </div>
    </fieldset>
  );
}
