import type { Condition } from '@signalbox/conditions';
import type { ReactNode } from 'react';
import { focusAfterClick } from '../../session/focus.ts';
import { Segmented } from '../../ui/choices.tsx';
import { Editable } from '../flows/editable.tsx';
import { change, type Site } from '../problems/site.ts';
import { ConditionEditor } from './condition-editor.tsx';
import { blankCondition, recallCondition } from './kinds.ts';

const CHOICES = [
  { value: 'always', label: 'Always run' },
  { value: 'when', label: 'Only when a condition passes' },
] as const;

interface OptionalConditionProps {
  site: Site;
  condition: Condition | undefined;
  /** What each choice leads to. */
  meaning: Record<'always' | 'when', string>;
  afterStep?: boolean;
}

export function OptionalCondition({ site, condition, meaning, afterStep }: OptionalConditionProps): ReactNode {
  const choice = condition ? 'when' : 'always';
  const choose = (next: string): void => {
    if (next === 'always') change('Remove a condition', site, undefined);
    else change('Add a condition', site, recallCondition(site) ?? blankCondition('value'));
    focusAfterClick(site.id, site.place);
  };
  return (
    <div className="flex flex-col gap-3">
      <Editable className="gap-1.5">
        <Segmented label="When" value={choice} options={CHOICES} onChange={choose} />
        <p className="wrap-anywhere text-muted text-xs">{meaning[choice]}</p>
      </Editable>
      {condition && <ConditionEditor site={site} condition={condition} afterStep={afterStep} />}
    </div>
  );
}
