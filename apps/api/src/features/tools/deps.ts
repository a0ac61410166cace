import type { Platform } from '../../platform/platform.ts';
import type { Toolbox } from './toolbox.ts';

export interface ToolDeps
  extends Pick<Platform, 'env' | 'log' | 'db' | 'pubsub' | 'secrets' | 'publicUrl' | 'settings'> {
  toolbox: Toolbox;
}
