import type { Platform } from '../../platform/platform.ts';
import type { Toolbox } from '../tools/toolbox.ts';

export type KnowledgeDeps = Pick<
  Platform,
  'db' | 'database' | 'log' | 'env' | 'secrets' | 'duties' | 'pubsub' | 'timer' | 'stopping'
> & {
  toolbox: Pick<Toolbox, 'network'>;
};
