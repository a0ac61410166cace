import type { Providers } from '@signalbox/providers/answer';
import { meterFor } from '../features/costs/meter.ts';
import { governedTools } from '../features/gateway/own-agents.ts';
import { handoverDesk } from '../features/handovers/desk.ts';
import { knownProviders } from '../features/models/providers.ts';
import { reviewDesk } from '../features/reviews/desk.ts';
import type { Platform } from '../platform/platform.ts';
import { parseSettings } from '../platform/settings/parse-settings.ts';
import { FileStore } from '../runtime/files/file-store.ts';
import type { FlowSource } from '../runtime/programs/flow-source.ts';
import { Programs } from '../runtime/programs/programs.ts';
import { Heartbeat } from '../runtime/queue/heartbeat.ts';
import { RunQueue } from '../runtime/queue/queue.ts';
import { Requests } from '../runtime/requests/requests.ts';
import { Runs } from '../runtime/runs/runs.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Tracing } from '../runtime/tracing/tracing.ts';
import type { Answerers } from '../runtime/worker/deps.ts';
import { workerSettingsSchema } from '../runtime/worker/settings.ts';
import { Worker } from '../runtime/worker/worker.ts';

export function buildRuntime(
  platform: Platform,
  flows: FlowSource,
  providers: Providers,
): Runtime & { queue: RunQueue; worker: Worker } {
  const settings = parseSettings(workerSettingsSchema, platform.env);
  const heartbeat = new Heartbeat(platform.database, settings.SIGNALBOX_WORKER_TIMEOUT * 1000);
  const { workerId } = heartbeat;
  const queue = new RunQueue({
    ...platform,
    workerId,
    maxRuns: platform.duties.works ? settings.SIGNALBOX_MAX_RUNS : 0,
  });
  const files = new FileStore(platform.database.pool);
  const programs = new Programs(flows);
  const runs = new Runs({ ...platform, programs, queue });
  const tracing = new Tracing({ ...platform, programs, runs, modelServers: () => knownProviders(platform) });
  const decisionSeconds = settings.SIGNALBOX_DECISION_TIMEOUT;
  const requests = new Requests({ ...platform, flows, programs, queue, runs, tracing, decisionSeconds });
  const answerers: Answerers = {
    providers,
    meterFor: (payer, signal) => meterFor(platform, payer, signal),
    reviewDesk: reviewDesk({ ...platform, programs }),
    handoverDesk: handoverDesk(platform),
    governed: governedTools(platform),
  };
  const worker = new Worker(
    { ...platform, ...answerers, flows, programs, runs, requests, files, tracing },
    queue,
    heartbeat,
    settings,
  );
  const { modelCalls } = worker;
  return { programs, runs, files, requests, modelCalls, governed: answerers.governed, workerId, queue, worker };
}
