import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { EngineEvent } from '@signalbox/engine';
import { namesFor } from '@signalbox/graph';
import type { PreviewSetup } from '../programs/preview-setup.ts';

/** Where a preview pauses. Its state follows from the log, like all else. */
export class Breakpoints {
  isPaused = false;
  #steps: Set<string>;
  #stepping: boolean;
  /** The step that it paused before may now start. */
  #letsOnePass = false;

  constructor(setup: Pick<PreviewSetup, 'breakpoints' | 'stepping'> = {}) {
    this.#steps = new Set(setup.breakpoints);
    this.#stepping = setup.stepping ?? false;
  }

  observe(event: LoggedEvent): void {
    if (event.type === 'step-started') this.#letsOnePass = false;
    else if (event.type === 'breakpoints-set') this.#steps = new Set(event.breakpoints);
    else if (event.type === 'run-paused') this.isPaused = true;
    else if (event.type === 'run-resumed') {
      this.#letsOnePass = this.isPaused;
      this.#stepping = event.stepping;
      this.isPaused = false;
    }
  }

  /** The step to pause before, if this event starts one. A breakpoint in a For each names one item, or any. */
  stopsAt(event: EngineEvent): string | undefined {
    if (event.type !== 'step-started' || this.#letsOnePass) return undefined;
    return this.#stepping || namesFor(event.step).some((id) => this.#steps.has(id)) ? event.step : undefined;
  }
}
