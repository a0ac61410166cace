import type { Platform } from '../../platform/platform.ts';
import type { ChatDeps } from '../chat/deps.ts';
import type { Toolbox } from '../tools/toolbox.ts';

export interface WhatsAppDeps extends ChatDeps, Pick<Platform, 'secrets' | 'timer' | 'publicUrl'> {
  toolbox: Toolbox;
}
