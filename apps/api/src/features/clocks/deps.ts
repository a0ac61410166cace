import type { Platform } from '../../platform/platform.ts';
import type { StoredVersion } from '../../runtime/programs/flow-source.ts';
import type { Runtime } from '../../runtime/runtime.ts';

export interface ClockDeps extends Pick<Platform, 'log' | 'db' | 'timer' | 'stopping'>, Pick<Runtime, 'runs'> {
  flows: { published(where: { id: string }): Promise<StoredVersion | undefined> };
}
