import type { Feature } from '../../platform/http/feature.ts';
import type { ClockDeps } from './deps.ts';
import { fireClocks } from './fire-clocks.ts';
import { CLOCKS_CHANGED } from './topics.ts';

export function clocksFeature(deps: ClockDeps): Feature {
  return {
    start() {
      deps.timer.add({ name: 'Firing clocks', everyMs: 60_000, wakeOn: [CLOCKS_CHANGED], run: () => fireClocks(deps) });
    },
  };
}
