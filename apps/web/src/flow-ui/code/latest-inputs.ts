import { compileTemplate, type JsonObject, type Scope } from '@signalbox/conditions';
import { fillNamed } from '@signalbox/engine';

export interface LatestInputs {
  inputs: JsonObject;
  /** Why some are not among them. */
  notes: string[];
}

/** What a Code step's inputs, as they are written now, come to with the values under Data. */
export function latestInputs(templates: JsonObject, scope: Scope): LatestInputs {
  const notes: string[] = [];
  const note = (text: string): void => void notes.push(text);
  const frame = { compiled: { template: compileTemplate } };
  try {
    return {
      inputs: fillNamed({ now: Date.now(), ...scope, frame, note }, templates),
      notes,
    };
  } catch (thrown) {
    return { inputs: {}, notes: [(thrown as Error).message] };
  }
}
