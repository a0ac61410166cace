import { calledFlowNames } from '@signalbox/engine';
import { type Flow, LIMITS, type TriggerKind, triggerKindOf, UnreadableError } from '@signalbox/graph';
import { storable } from '../../platform/database/storable.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';

export interface DraftColumns {
  draft: string;
  draftHash: string;
  name: string;
  description: string;
  stepCount: number;
  triggers: TriggerKind[];
}

const LABEL_LENGTH = 500;

export function draftColumnsOf(flow: Flow): DraftColumns {
  const draft = JSON.stringify(flow);
  if (Buffer.byteLength(draft) > LIMITS.fileBytes) {
    throw new UnreadableError(`The flow is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  return {
    draft,
    draftHash: hashOf(draft),
    name: nameOf(flow),
    description: storable(flow.description?.slice(0, LABEL_LENGTH) ?? ''),
    stepCount: flow.steps.length,
    triggers: triggersOf(flow),
  };
}

/** As the flow's row has it. */
export function nameOf(flow: Flow): string {
  return storable(flow.name.slice(0, LABEL_LENGTH));
}

function triggersOf(flow: Flow): TriggerKind[] {
  return [...new Set(flow.steps.flatMap((step) => triggerKindOf(step) ?? []))];
}

/** The slugs that the flow's `flow` steps name. */
export function callsOf(flow: Flow): string[] {
  return [...new Set(calledFlowNames(flow).map(storable))];
}
