import { definitionOf, type StepNode } from '@signalbox/graph';
import { until, type Work } from './coroutines.ts';

/** Holds a request's reviews back while a model or tool could still deny it, so that timing can't say who is asked. */
export class ReviewGate {
  /** A deny beats every other outcome, so from here on nobody's decision could count. */
  isDenied = false;
  private held: (() => void)[] = [];

  /** Waits until it is known whether a person is needed. */
  *needsPerson(): Work<boolean> {
    if (!this.isDenied) yield* until<void>((resume) => this.held.push(resume));
    return !this.isDenied;
  }

  /** False if nothing was held. */
  release(): boolean {
    const held = this.held.splice(0);
    for (const resume of held) resume();
    return held.length > 0;
  }
}

/**
 * Whether work that has come to this step must end in a deny. It may not get to run for now: where branches meet, it
 * waits for a Review that leads there too.
 */
export function endsInDeny(from: StepNode): boolean {
  const reached = new Set([from]);
  for (const { step, outgoing, onLoop } of reached) {
    if ('outcome' in step && step.outcome === 'deny') return true;
    const { gathersBranches, assigns } = definitionOf(step);
    if (onLoop || !(gathersBranches || assigns)) continue;
    for (const { kind, connection, to } of outgoing) {
      if (kind === 'connection' && !connection?.when && connection?.maxRepeats === undefined) reached.add(to);
    }
  }
  return false;
}
