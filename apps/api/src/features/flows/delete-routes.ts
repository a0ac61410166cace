import { setTimeout as sleep } from 'node:timers/promises';
import { cancelRunsSchema } from '@signalbox/contracts/flows';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { RUNS_DELETED } from '../../runtime/files/sweep.ts';
import type { FlowDeps } from './deps.ts';
import { release } from './release.ts';
import { unfinishedRunsOf } from './unfinished-runs.ts';

const WAIT_SECONDS = 30;
const POLL_MS = 100;

export function deleteRoutes(app: App, deps: FlowDeps): void {
  const config = { access: 'developer' } as const;

  app.delete('/api/flows/:id', { config, schema: { params } }, async (request, reply) => {
    const actor = personOf(request);
    const withdrawals = await release(deps, actor, request.params.id, (change) => change.remove(actor));
    deps.pubsub.publish(RUNS_DELETED);
    for (const posted of withdrawals) await deps.runs.deliver(posted, { isUrgent: true });
    return reply.status(204).send();
  });

  app.post(
    '/api/flows/:id/cancel-runs',
    { config, schema: { params, body: cancelRunsSchema } },
    async (request, reply) => {
      const { id } = request.params;
      const { upTo } = request.body;
      await cancelRuns(deps, personOf(request), id, upTo);
      const where = { ...unfinishedRunsOf(id), id: { lte: upTo } };
      const patience = waitSignal(deps, reply, WAIT_SECONDS);
      while (await deps.db.run.count({ where })) {
        if (patience.aborted) return reply.status(202).send();
        await sleep(POLL_MS);
      }
      return reply.status(204).send();
    },
  );
}

async function cancelRuns(deps: FlowDeps, actor: SignedIn, flowId: string, upTo: string): Promise<void> {
  let below: string | undefined;
  do {
    const page = await release(deps, actor, flowId, (change) => change.cancelRuns({ lt: below, lte: upTo }));
    for (const posted of page.posted) await deps.runs.deliver(posted, { isUrgent: true });
    below = page.next;
  } while (below);
}
