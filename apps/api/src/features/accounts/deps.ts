import type { Platform } from '../../platform/platform.ts';
import type { Sessions } from './sessions.ts';

export interface AccountDeps extends Pick<Platform, 'db' | 'pubsub' | 'access' | 'publicUrl'> {
  sessions: Sessions;
}
