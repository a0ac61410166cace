import type { Feature } from '../context.ts';
import { FlowStore } from './flow-store.ts';

declare module '../context.ts' {
  interface Context {
    flows: FlowStore;
  }
}

declare module '../database/notices.ts' {
  interface Topics {
    /** The flow was published, activated, rolled back, unpublished or deleted. */
    'published-changed': { flowId: string };
  }
}

export const flowsFeature: Feature = {
  setup(context) {
    context.flows = new FlowStore(context.db);
  },
};
