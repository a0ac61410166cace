import { isObject, type Json, sameContent } from '@signalbox/conditions';
import { pinMisfit } from '@signalbox/engine';
import { definitionOf, isPolicy, isTrigger, type Step, type StepNode, withoutItems } from '@signalbox/graph';
import { Pin as PinIcon } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { VerdictLine } from '../../flow-ui/conditions/verdict/verdict-line.tsx';
import { namesOf, withNames } from '../../flow-ui/feed/names.ts';
import { mayPin, misfitOf, type Pin, pinsOn, pinsStore, setPin } from '../../flow-ui/runs/pins.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';
import { latestOf, levelOf, type RunData, skippedAt } from '../../flow-ui/step-data/run-data.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { useSession, useSessionStore } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { DeclareButton } from './declare-button.tsx';
import { NothingHere, PaneFooter } from './pane-parts.tsx';
import { PinDialog } from './pin-dialog.tsx';
import { removePins } from './remove-pins.ts';

const LABEL = 'What it gave';

/** What a step gave, or its pin. */
export function ResultPane({ node, data }: { node: StepNode; data: RunData }): ReactNode {
  const session = useSession();
  const { step } = node;
  const pin = pinsOn(session, useSessionStore(pinsStore).all).get(step);
  const [editing, edit] = useState<{ result: Json | undefined }>();
  const isShown =
    pin && (data.pinned.has(step.id) || sameContent(pin.result, latestOf(data, node)?.execution.finished?.result));
  const onEdit = (result: Json | undefined): void => edit({ result });
  return (
    <>
      {isShown ? (
        <Pinned step={step} pin={pin} onEdit={onEdit} />
      ) : (
        <RunResult node={node} data={data} pin={pin} onEdit={onEdit} />
      )}
      {editing && <PinDialog step={step} result={editing.result} onClose={() => edit(undefined)} />}
    </>
  );
}

interface Editing {
  onEdit(result: Json | undefined): void;
}

function Pinned({ step, pin, onEdit }: { step: Step; pin: Pin } & Editing): ReactNode {
  const session = useSession();
  const misfit = misfitOf(step, pin);
  return (
    <>
      {misfit && (
        <Callout tone="undecided" className="max-h-24 shrink-0 overflow-y-auto text-xs">
          Previews won’t start until you edit or remove this pin. {misfit}
        </Callout>
      )}
      <ValueViewer label={LABEL} value={pin.result} className="flex-1" />
      <PaneFooter
        note={
          <Badge tone="accent" icon={PinIcon}>
            Pinned
          </Badge>
        }
      >
        <Declare step={step} result={pin.result} />
        <Button size="sm" variant="ghost" onClick={() => onEdit(pin.result)}>
          Edit
        </Button>
        <Button size="sm" onClick={() => removePins(session, [pin])}>
          Unpin
        </Button>
      </PaneFooter>
    </>
  );
}

function RunResult({ node, data, pin, onEdit }: { node: StepNode; data: RunData; pin?: Pin } & Editing): ReactNode {
  const session = useSession();
  const { step } = node;
  const { trace, execution } = latestOf(data, node) ?? {};
  const finished = execution?.finished;
  const result = finished?.status === 'ok' ? finished.result : undefined;
  const pinIt = (): void =>
    result === undefined || pinMisfit(step, result) ? onEdit(result) : setPin(session, step, result);
  // A Condition hands on what it got, and what it comes to is its verdict.
  const decision = definitionOf(step).branchesOn && execution?.decisions.find(({ id }) => id === execution.step);
  const unfinished = trace?.status === 'paused' ? 'The run waits for you in the Preview tab.' : 'It has not finished.';
  const note = [
    finished?.status === 'failed' && 'It failed.',
    data.alone.has(step.id) && 'Run alone.',
    finished?.pinned && 'It was pinned in that run.',
  ];
  return (
    <>
      {decision ? (
        <div className="flex-1 overflow-y-auto px-1 py-2">
          <VerdictLine verdict={decision.verdict} reason={decision.reason} />
        </div>
      ) : finished ? (
        <ValueViewer label={LABEL} value={finished.result} className="flex-1" />
      ) : (
        <NothingHere>{execution ? unfinished : whyNotRun(session, node, data)}</NothingHere>
      )}
      <PaneFooter note={note.filter(Boolean).join(' ')}>
        {result !== undefined && <Declare step={step} result={result} trace={trace} />}
        {pin && (
          <Button size="sm" variant="ghost" onClick={() => removePins(session, [pin])}>
            Unpin
          </Button>
        )}
        {mayPin(session, step) && (
          <Button size="sm" icon={PinIcon} onClick={pinIt}>
            {result === undefined ? 'Pin a result…' : pin ? 'Pin this instead' : 'Pin'}
          </Button>
        )}
      </PaneFooter>
    </>
  );
}

function whyNotRun({ state }: FlowSession, node: StepNode, data: RunData): string {
  const reason = skippedAt(levelOf(data, node)).get(node.step.id);
  if (reason !== undefined) return `It was skipped. ${withNames(reason, namesOf(state.flow))}`;
  return data.trace ? 'It did not run in that run.' : 'It has not run yet.';
}

/** Every result that the step gave in the run is a sample, so that what is declared fits all items and rounds. */
function Declare({ step, result, trace }: { step: Step; result: Json; trace?: Trace }): ReactNode {
  const session = useSession();
  const { id } = step;
  const samples = useMemo(() => {
    const others = [...(trace?.executions.values() ?? [])].flatMap((it) =>
      it.status === 'ok' && withoutItems(it.step) === id ? [it.finished?.result ?? null] : [],
    );
    const all = [result, ...others];
    return all.every(isObject) ? all : [];
  }, [id, result, trace]);
  if (isTrigger(step)) return !isPolicy(session.state.flow) && <DeclareButton samples={samples} />;
  // A model's reply has the fields that it was asked for.
  const { replyFormat, needsAgent, memory } = definitionOf(step);
  return replyFormat && !needsAgent && !memory && <DeclareButton stepId={id} samples={samples} />;
}
