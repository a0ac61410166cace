import type { Json } from '@signalbox/conditions';
import { canPin, pinMisfit } from '@signalbox/engine';
import { definitionOf, flowCalledBy, isPolicy, type Step, stepName, withBodies } from '@signalbox/graph';
import type { FlowSession } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';

/** A result that previews take for a step's, in place of running it. It is no part of the flow. */
export interface Pin {
  step: string;
  /** The step's identity in the shared document. It outlasts a rename, and a new step with the same id has another. */
  key?: string;
  result: Json;
  /** What the step called when it was pinned. */
  source: string;
}

interface Pins {
  /** Those of deleted steps stay, as Undo may bring the step back. */
  all: Pin[];
  /** The person has turned them off for now. */
  areOff: boolean;
}

export const pinsStore = sessionStore<Pins>(() => ({ all: [], areOff: false }));

function sourceOf(step: Step): string {
  return definitionOf(step).toolCall?.(step).tool ?? flowCalledBy(step) ?? definitionOf(step).label;
}

export function mayPin({ state }: FlowSession, step: Step): boolean {
  return canPin(step) && !state.readOnly && !isPolicy(state.flow);
}

/** By step, the pins on the flow as it is now. */
export function pinsOn(session: FlowSession, all: Pin[] = pinsStore(session).getState().all): Map<Step, Pin> {
  return new Map(
    all.flatMap((pin) => {
      const id = pin.key !== undefined && session.isShared ? session.idOf(pin.key) : pin.step;
      const step = id === undefined ? undefined : session.state.shape.node(id)?.step;
      return step && mayPin(session, step) ? [[step, pin]] : [];
    }),
  );
}

/** Why the pin can no longer stand for the step, as a sentence. */
export function misfitOf(step: Step, { source, result }: Pin): string | undefined {
  return source === sourceOf(step)
    ? pinMisfit(step, result)
    : `It came from ${source}, which this step no longer calls.`;
}

export function setPin(session: FlowSession, step: Step, result: Json): void {
  session.settleIds({ steps: [step] });
  const old = pinsOn(session).get(step);
  const pin = { step: step.id, key: session.keyOf(step.id), result, source: sourceOf(step) };
  pinsStore(session).setState(({ all }) => ({ all: [...all.filter((it) => it !== old), pin], areOff: false }));
}

/**
 * The results for a preview to take, by step. For a step that runs `alone`, they are those in its body.
 * It throws for a pin that doesn't fit, as to pass over it would really run its step.
 */
export function pinnedResults(session: FlowSession, alone?: string): Record<string, Json> | undefined {
  const { shape } = session.state;
  const body = alone === undefined ? undefined : withBodies(shape.node(alone)?.body?.nodes ?? []);
  const runs = (step: Step): boolean => !body || body.some((node) => node.step === step);
  const pins = pinsStore(session).getState().areOff ? [] : [...pinsOn(session)].filter(([step]) => runs(step));
  for (const [step, pin] of pins) {
    const misfit = misfitOf(step, pin);
    if (misfit) throw new Error(`Edit or remove the pin on "${stepName(step)}". ${misfit}`);
  }
  return pins.length > 0 ? Object.fromEntries(pins.map(([{ id }, { result }]) => [id, result])) : undefined;
}
