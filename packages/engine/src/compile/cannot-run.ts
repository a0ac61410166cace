import type { FieldFault } from '@signalbox/graph';

/** A run that is refused before it starts. `faults` names each input field that breaks its declaration. */
export class CannotRunError extends Error {
  override name = 'CannotRunError';
  readonly faults: FieldFault[];

  constructor(message: string, faults: FieldFault[] = []) {
    super(message);
    this.faults = faults;
  }
}
