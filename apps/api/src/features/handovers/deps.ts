import type { Platform } from '../../platform/platform.ts';
import type { ChatDeps } from '../chat/deps.ts';

export interface HandoverDeps extends ChatDeps, Pick<Platform, 'timer'> {}
