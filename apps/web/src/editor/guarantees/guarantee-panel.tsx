import { anchorsOf, type Claim, claimOf, describeGuarantee, type Guarantee, isPolicy } from '@signalbox/graph';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { blankCheck } from '../../flow-ui/conditions/kinds.ts';
import { ValueCheckEditor } from '../../flow-ui/conditions/value-check-editor.tsx';
import { Editable } from '../../flow-ui/flows/editable.tsx';
import { StatusBadge } from '../../flow-ui/guarantees/status.tsx';
import { change, typeInto } from '../../flow-ui/problems/field-address.ts';
import { PinnedProblems } from '../../flow-ui/problems/problem-list.tsx';
import { type Light, useLighting } from '../../flow-ui/scene/lighting.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { focusAfterClick } from '../../session/focus.ts';
import { closePanel } from '../../session/panes.ts';
import { IconButton } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Input } from '../../ui/input.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Select } from '../../ui/select.tsx';
import { Checkbox } from '../../ui/toggles.tsx';
import { ClaimFields } from './claim-fields.tsx';
import { firstClaim, likelySubject } from './drafts.ts';
import { deleteGuarantee, rewordGuarantee } from './edits.ts';
import { useStanding } from './standing.ts';

const KINDS: { value: Claim['kind']; label: string }[] = [
  { value: 'guarded', label: 'A step runs only after, or only if…' },
  { value: 'once', label: 'A step runs at most once' },
  { value: 'always', label: 'Every run reaches one of some steps' },
  { value: 'never', label: 'No run reaches a step, or all of several' },
  { value: 'outcome', label: 'The outcome is always…' },
];

const NAMED: Light = { tone: 'marked', hint: 'The guarantee speaks of this' };

export function GuaranteePanel({ id }: { id: string }): ReactNode {
  const guarantee = useSessionState(({ flow }) => flow.guarantees?.find((it) => it.id === id));
  return guarantee && <Wording guarantee={guarantee} />;
}

function Wording({ guarantee }: { guarantee: Guarantee }): ReactNode {
  const session = useSession();
  const flow = useSessionState((state) => state.flow);
  const readOnly = useSessionState((state) => state.readOnly);
  const { id, given } = guarantee;
  const claim = claimOf(guarantee);
  const { status } = useStanding(id);
  // A check's editor shows its own. That it isn't proved goes without saying while it has an error.
  const problems = useSessionState((state) => state.problems).filter(
    ({ at, place, severity }) =>
      at === id && place?.[0] !== 'given' && place?.[0] !== 'requires' && (status !== 'faulty' || severity === 'error'),
  );
  useLighting(
    useMemo(() => ({ lights: new Map(anchorsOf(guarantee, flow).map((it) => [it, NAMED])) }), [guarantee, flow]),
  );

  const chooseKind = (kind: Claim['kind']): void =>
    rewordGuarantee(session, id, (now) => {
      const { shape } = session.state;
      const node = shape.node(anchorsOf(now, shape.flow)[0] ?? '') ?? likelySubject(shape);
      const { step, after, requires, always, never, once, outcome, ...rest } = now;
      return node ? { ...rest, ...firstClaim(kind, shape, node) } : now;
    });
  const narrow = (isOn: boolean): void => {
    change(session, 'Reword a guarantee', { id, place: ['given'] }, isOn ? blankCheck(session) : undefined);
    if (isOn) focusAfterClick(session, id, ['given']);
  };
  const title = (
    <>
      Guarantee <StatusBadge status={status} />
    </>
  );
  const remove = !readOnly && (
    <IconButton icon={Trash2} label="Delete guarantee" onClick={() => deleteGuarantee(session, guarantee)} />
  );
  return (
    <Panel label="Guarantee" title={title} actions={remove} onClose={() => closePanel(session)}>
      <p className="wrap-anywhere min-h-14 rounded-lg border bg-sunken px-3 py-2 font-medium">
        {describeGuarantee(guarantee, flow)}.
      </p>
      <Editable>
        <Field label="Claim">
          <Select
            value={claim.kind}
            options={KINDS.filter(({ value }) => value !== 'outcome' || isPolicy(flow) || claim.kind === value)}
            onChange={chooseKind}
          />
        </Field>
      </Editable>
      <ClaimFields id={id} claim={claim} />
      <Editable>
        <Checkbox label="Only when the input passes a check" checked={given !== undefined} onChange={narrow} />
      </Editable>
      {given && <ValueCheckEditor address={{ id, place: ['given'] }} check={given} />}
      <Editable>
        <Field label="Name" hint="Optional. Reports use it in place of the sentence.">
          <Input
            value={guarantee.name ?? ''}
            onChange={({ target }) =>
              typeInto(session, 'Rename a guarantee', { id, place: ['name'] }, target.value || undefined)
            }
          />
        </Field>
      </Editable>
      <PinnedProblems problems={problems} />
    </Panel>
  );
}
