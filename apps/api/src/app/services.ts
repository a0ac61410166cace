import type { Providers } from '@signalbox/providers/answer';
import { Sessions } from '../features/accounts/sessions.ts';
import { FlowStore } from '../features/flows/flow-store.ts';
import { Prover } from '../features/flows/guarantees/prover.ts';
import { AGENT_KEY_PREFIX, findAgent } from '../features/gateway/agents.ts';
import { findKey } from '../features/keys/find-key.ts';
import { KEY_PREFIX } from '../features/keys/routes.ts';
import { knowledgeTool } from '../features/knowledge/search.ts';
import { findModelServer } from '../features/models/providers.ts';
import { Toolbox } from '../features/tools/toolbox.ts';
import { Access } from '../platform/access/access.ts';
import type { Platform } from '../platform/platform.ts';
import type { RunQueue } from '../runtime/queue/queue.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Worker } from '../runtime/worker/worker.ts';
import { buildRuntime } from './runtime.ts';

/** Everything that a server is made of. Only `app` knows it whole. */
export interface Services extends Platform, Runtime {
  sessions: Sessions;
  flows: FlowStore;
  prover: Prover;
  toolbox: Toolbox;
  providers: Providers;
  queue: RunQueue;
  worker: Worker;
}

/** Makes each service after those that it needs. Nothing starts yet. */
export function buildServices(base: Omit<Platform, 'access'>): Services {
  const sessions = new Sessions(base);
  const access = new Access(base.pubsub, {
    async findPerson(headers) {
      const person = await sessions.personOf(headers);
      return person && { kind: 'person', ...person };
    },
    findKey: {
      [KEY_PREFIX]: (hash) => findKey(base, hash),
      [AGENT_KEY_PREFIX]: (hash) => findAgent(base, hash),
    },
  });
  const platform = { ...base, access };
  const flows = new FlowStore(base.db);
  const prover = new Prover(base.log);
  const toolbox = new Toolbox(base);
  const providers: Providers = {
    modelServer: (name) => findModelServer(base, name),
    findTool: (name, flowId) => toolbox.find(name, flowId),
    knowledgeTool: (bases, limit) => knowledgeTool(base, bases, limit),
  };
  return { ...platform, ...buildRuntime(platform, flows, providers), sessions, flows, prover, toolbox, providers };
}
