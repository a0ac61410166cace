import type { Feature } from '../../platform/http/feature.ts';
import type { ClockDeps } from './deps.ts';
import { fireClocks } from './fire-clocks.ts';

export function clocksFeature(deps: ClockDeps): Feature {
  return { start: () => deps.timer.add({ name: 'Firing clocks', everyMs: 500, run: () => fireClocks(deps) }) };
}
