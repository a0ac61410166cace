import { describeCondition } from '@signalbox/conditions';
import {
  conditionsOf,
  type Flow,
  type FlowShape,
  flowKindOf,
  readersOf,
  stepName,
  templatesOf,
  valueAt,
  writesOf,
} from '@signalbox/graph';
import { useNavigate } from '@tanstack/react-router';
import { Braces, Split } from 'lucide-react';
import { useEffect } from 'react';
import { elementName } from '../../flow-ui/scene/element-name.ts';
import { kindOf, StepIcon } from '../../flow-ui/steps/step-look.tsx';
import { useSession } from '../../session/context.ts';
import { type FocusTarget, goTo } from '../../session/focus.ts';
import type { FlowSession } from '../../session/session.ts';
import type { Entry } from '../../ui/commands/palette-entries.ts';
import { showKey, usePalette } from '../../ui/commands/palette-state.ts';

/** The open flow, and how to bring up its editor from another tab. */
interface Searched {
  session: FlowSession;
  flow: Flow;
  shape: FlowShape;
  openEditor(at: string): Promise<void>;
}

const visit =
  ({ session, openEditor }: Searched, target: FocusTarget) =>
  () =>
    void openEditor(target.at).then(() => goTo(session, target));

function stepEntries(searched: Searched): Entry[] {
  const flowKind = flowKindOf(searched.flow);
  return searched.flow.steps.map((step) => ({
    id: `step ${step.id}`,
    group: 'Steps',
    label: stepName(step),
    detail: kindOf(step, flowKind, searched.shape.node(step.id)).label,
    keywords: [step.id, ...templatesOf(step).map(({ text }) => text)],
    icon: <StepIcon step={step} className="size-4.5" />,
    run: visit(searched, { at: step.id }),
  }));
}

function keyEntries({ flow }: Searched): Entry[] {
  return [...new Set(flow.steps.flatMap(writesOf).map(({ key }) => key))].map((key) => ({
    id: `key ${key}`,
    group: 'Keys',
    label: `stm.${key}`,
    detail: 'Who writes and reads it',
    icon: <Braces aria-hidden size={14} />,
    run: () => showKey(key),
  }));
}

function conditionEntries(searched: Searched): Entry[] {
  const { flow, shape } = searched;
  return [...flow.steps, ...(flow.connections ?? [])].flatMap((owner) =>
    conditionsOf(owner).flatMap(({ place, condition }) =>
      condition
        ? {
            id: `condition ${owner.id} ${place}`,
            group: 'Conditions',
            label: 'expression' in condition ? condition.expression : describeCondition(condition),
            detail: elementName(flow, shape, owner.id),
            keywords: [JSON.stringify(condition), String(valueAt(owner, ['label']) ?? '')],
            icon: <Split aria-hidden size={14} />,
            run: visit(searched, { at: owner.id, place }),
          }
        : [],
    ),
  );
}

/** The steps that write a key, and the conditions and templates that read it. */
function keyUseEntries(searched: Searched, key: string): Entry[] {
  const { flow, shape } = searched;
  const entry = (group: string, target: FocusTarget, index: number): Entry => ({
    id: `${group} ${index}`,
    group,
    label: elementName(flow, shape, target.at),
    detail: target.place?.includes('when') ? 'condition' : target.place?.join(' › '),
    run: visit(searched, target),
  });
  const writers = flow.steps.filter((step) => writesOf(step).some((write) => write.key === key));
  return [
    ...writers.map(({ id }, index) => entry('Written by', { at: id }, index)),
    ...readersOf(flow, key, shape).map((reader, index) => entry('Read by', reader, index)),
  ];
}

/** Has the palette search the open flow while the caller is mounted. */
export function useFlowInPalette(): void {
  const session = useSession();
  const navigate = useNavigate();
  useEffect(() => {
    const flowEntries = (key: string | undefined): Entry[] => {
      const { flowId, flow, shape } = session.state;
      const searched: Searched = {
        session,
        flow,
        shape,
        openEditor: (at) => navigate({ to: '/flows/$flowId', params: { flowId }, search: { at } }),
      };
      if (key !== undefined) return keyUseEntries(searched, key);
      return [stepEntries, keyEntries, conditionEntries].flatMap((entriesOf) => entriesOf(searched));
    };
    usePalette.setState({ flowEntries });
    return () => usePalette.setState({ flowEntries: undefined });
  }, [session, navigate]);
}
