import type { Platform } from '../../platform/platform.ts';
import type { AuthDeps } from '../accounts/auth.ts';
import type { Sessions } from '../accounts/sessions.ts';

export interface SignInDeps extends AuthDeps, Pick<Platform, 'env' | 'access'> {
  sessions: Sessions;
}
