import { isInside, itemsOf, readableKeys, readersOf, renameItemKey, type StepOf } from '@signalbox/graph';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Chip } from '../../../flow-ui/conditions/expression/chips.tsx';
import { TemplateField } from '../../../flow-ui/conditions/template-field.tsx';
import { NumberField } from '../../../flow-ui/conditions/values/number-field.tsx';
import { useReadables } from '../../../flow-ui/conditions/values/readables.ts';
import { STM_EXPLAINED } from '../../../flow-ui/values/stm-words.ts';
import { useSession } from '../../../session/context.ts';
import type { FlowSession } from '../../../session/session.ts';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';
import { SettledInput } from '../../../ui/settled-input.tsx';
import { OutputField } from '../../fields/output-field.tsx';
import { changeStep, type FormProps } from '../../fields/step-edits.ts';
import { ValueField } from '../../fields/value-field.tsx';

type Each = StepOf<'each'>;
type ItemKey = 'as' | 'indexAs';

const MOST_LISTS = 8;

const ON_FAILURE = [
  { value: 'fail', label: 'Fail this step, once the others have run' },
  { value: 'skip', label: 'Leave that item out, with a note' },
] as const;

export function EachForm({ step }: FormProps<'each'>): ReactNode {
  const session = useSession();
  const { as } = keysOf(step);
  return (
    <>
      <Field
        label="List"
        hint="The steps inside run once for each of its items. It may be any formula that gives a list."
      >
        <TemplateField
          isFormula
          stepId={step.id}
          place={['over']}
          placeholder="input.tickets"
          value={step.over ?? ''}
          onChange={(over) => changeStep(session, step, ['over'], over || undefined)}
        />
        {!step.over && <KnownLists step={step} />}
      </Field>
      <ItemKeyField
        step={step}
        field="as"
        label="Call each item"
        hint={`The steps inside read it as {{${as}}}, or as stm.${as} in a formula.`}
      />
      <Field
        label="Collect"
        hint={`What each item adds to this step’s list: one value, or several, as in {"id": "{{${as}.id}}", "result": "{{previous}}"}. An item for which one is missing is left out.`}
      >
        <ValueField step={step} place={['collect']} placeholder="The item’s last result" />
      </Field>
      <OutputField step={step} />
      <ItemOptions step={step} />
    </>
  );
}

function keysOf(step: Each): Record<ItemKey, string> {
  return itemsOf(step) as Record<ItemKey, string>;
}

/** Most often the list is one that is known already. */
function KnownLists({ step }: { step: Each }): ReactNode {
  const session = useSession();
  const lists = useReadables({ id: step.id, place: ['over'] }).filter(({ type }) => type === 'list');
  return (
    <div className="flex flex-wrap gap-1 empty:hidden">
      {lists.slice(0, MOST_LISTS).map(({ text, source }) => (
        <Chip key={text} title={source} onClick={() => changeStep(session, step, ['over'], text)}>
          <span className="truncate font-mono text-accent">{text}</span>
        </Chip>
      ))}
      {lists.some(({ path }) => path.root === 'stm') && <p className="text-faint text-xs">{STM_EXPLAINED}</p>}
    </div>
  );
}

function ItemOptions({ step }: { step: Each }): ReactNode {
  const session = useSession();
  const { concurrency = 1, onItemFailure = 'fail' } = step;
  const summary = [
    concurrency > 1 ? `${concurrency} at a time` : 'one at a time',
    onItemFailure === 'skip' && 'failed ones left out',
  ];
  return (
    <details className="group border-t pt-3">
      <summary className="flex cursor-pointer items-center gap-1.5">
        <ChevronRight aria-hidden size={14} className="text-faint group-open:rotate-90" />
        <span className="font-semibold">How items run</span>
        <span className="truncate text-faint">{summary.filter(Boolean).join(', ')}</span>
      </summary>
      <div className="flex flex-col gap-3 pt-3">
        <NumberField
          label="Items at a time"
          hint="The result keeps the list’s order, whichever item ends first."
          placeholder="1"
          value={step.concurrency}
          faultOf={(count) => (Number.isSafeInteger(count) && count > 0 ? undefined : 'Use a whole number, from 1.')}
          onChange={(count) => changeStep(session, step, ['concurrency'], count)}
        />
        <Field label="If an item fails">
          <Select
            value={onItemFailure}
            options={ON_FAILURE}
            onChange={(choice) => changeStep(session, step, ['onItemFailure'], choice === 'skip' ? choice : undefined)}
          />
        </Field>
        <ItemKeyField step={step} field="indexAs" label="Call its index" hint="The item’s place in the list, from 0." />
      </div>
    </details>
  );
}

function ItemKeyField({
  step,
  field,
  ...words
}: {
  step: Each;
  field: ItemKey;
  label: string;
  hint: string;
}): ReactNode {
  const session = useSession();
  const key = keysOf(step)[field];
  return (
    <Field {...words}>
      <SettledInput
        className="font-mono text-xs"
        value={key}
        faultOf={(to) => faultOfKey(session, step, to)}
        onSettle={(to) => session.apply(`Rename ${key}`, (flow) => renameItemKey(flow, step.id, field, to))}
      />
    </Field>
  );
}

/** An item hides whatever else has its key, and so would change what a step inside reads. */
function faultOfKey({ state: { flow, shape } }: FlowSession, step: Each, key: string): string | undefined {
  const { as, indexAs } = keysOf(step);
  if (key === '') return 'It needs a name.';
  if (key === as || key === indexAs) return 'The item and its index need different names.';
  const each = shape.node(step.id);
  const isTaken = readersOf(flow, key, shape).some(
    ({ readPoint }) =>
      each &&
      readPoint &&
      isInside(readPoint.node, each) &&
      readableKeys(shape, readPoint).some((it) => it.key === key),
  );
  return isTaken ? `A step inside already reads ${key}, which is something else.` : undefined;
}
