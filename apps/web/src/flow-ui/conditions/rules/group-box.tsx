import { CHECK_LIMITS, groupOf, isRule, openGroup, type RuleGroup, type RulePlace } from '@signalbox/conditions';
import { withKeyRenamed } from '@signalbox/graph';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Segmented } from '../../../ui/choices.tsx';
import { cn } from '../../../ui/cn.ts';
import { DROP_TARGET, Grip } from '../../../ui/reordering.tsx';
import { ProblemList } from '../../problems/problem-list.tsx';
import { VerdictBadge } from '../verdict/verdict-line.tsx';
import type { Builder } from './builder.ts';
import { endOf, numberOf } from './moves.ts';
import { BLANK_RULE } from './rule-edits.ts';
import { RuleRow } from './rule-row.tsx';

const MODES = [
  { value: 'all', label: 'All' },
  { value: 'any', label: 'Any' },
] as const;

export function GroupBox({
  group,
  place,
  builder,
}: {
  group: RuleGroup;
  place: RulePlace;
  builder: Builder;
}): ReactNode {
  const { mode, members } = openGroup(group);
  const { readOnly, dragging } = builder;
  const depth = place.length / 2;
  const name = `group ${numberOf(place)}`;
  const movable = depth > 0 && !readOnly;
  const [first, end] = [[...place, mode, 0], endOf(group, place)];
  const verdict = members.length > 0 ? builder.verdictAt(place)?.verdict : undefined;
  return (
    <fieldset
      aria-label={depth > 0 ? `Group ${numberOf(place)}` : 'Rules'}
      data-place={place.join()}
      className={cn('flex min-w-0 flex-col gap-2.5', depth > 0 && 'min-w-56 rounded-lg border bg-page p-1.5')}
    >
      <div
        className={cn('flex items-center gap-1', DROP_TARGET)}
        {...dragging.targetFor(depth > 0 ? place : first, first)}
      >
        {movable && (
          <Grip of={name} onStep={(direction) => builder.step(place, direction)} {...dragging.gripFor(place)} />
        )}
        <Segmented
          label="Match"
          value={mode}
          options={MODES}
          onChange={(next) => builder.replace(place, withKeyRenamed(group, mode, next))}
        />
        <span className="ml-1 flex-1 truncate text-muted text-xs">of these {mode === 'all' ? 'are' : 'is'} true</span>
        {verdict && <VerdictBadge verdict={verdict} />}
        {movable && <IconButton icon={X} label={`Remove ${name}`} onClick={() => builder.remove(place)} />}
      </div>
      {[...members.entries()].map(([index, member]) =>
        isRule(member) ? (
          <RuleRow key={index} rule={member} place={[...place, mode, index]} builder={builder} />
        ) : (
          <GroupBox key={index} group={member} place={[...place, mode, index]} builder={builder} />
        ),
      )}
      {depth > 0 && <ProblemList problems={builder.problemsAt(place)} quiet />}
      {!readOnly && (
        <div className={cn('-mt-1 flex gap-1', DROP_TARGET)} {...dragging.targetFor(end)}>
          <Button size="sm" variant="ghost" icon={Plus} onClick={() => builder.add(end, BLANK_RULE)}>
            Add rule
          </Button>
          <Button
            size="sm"
            variant="ghost"
            icon={Plus}
            disabled={depth + 1 >= CHECK_LIMITS.nesting}
            onClick={() => builder.add(end, groupOf(mode === 'all' ? 'any' : 'all', [BLANK_RULE]))}
          >
            Add group
          </Button>
        </div>
      )}
    </fieldset>
  );
}
