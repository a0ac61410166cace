import { setTimeout as sleep } from 'node:timers/promises';
import { cancelRunsSchema } from '@signalbox/contracts/flows';
import { personOf, type SignedIn } from '../../platform/access/caller.ts';
import type { App, Context } from '../../platform/context.ts';
import { idParams as params } from '../../platform/http/params.ts';
import { waitSignal } from '../../platform/http/wait-signal.ts';
import { release } from './release.ts';
import { unfinishedRunsOf } from './unfinished-runs.ts';

const WAIT_SECONDS = 30;
const POLL_MS = 100;

export function deleteRoutes(app: App, context: Context): void {
  const config = { access: 'developer' } as const;

  app.delete('/api/flows/:id', { config, schema: { params } }, async (request, reply) => {
    await release(context, personOf(request), request.params.id, (change) => change.remove());
    return reply.status(204).send();
  });

  app.post(
    '/api/flows/:id/cancel-runs',
    { config, schema: { params, body: cancelRunsSchema } },
    async (request, reply) => {
      const { id } = request.params;
      const { upTo } = request.body;
      await cancelRuns(context, personOf(request), id, upTo);
      const where = { ...unfinishedRunsOf(id), id: { lte: upTo } };
      const patience = waitSignal(context, reply, WAIT_SECONDS);
      while (await context.db.run.count({ where })) {
        if (patience.aborted) return reply.status(202).send();
        await sleep(POLL_MS);
      }
      return reply.status(204).send();
    },
  );
}

/** A page at a time, so that no transaction holds the database for long. */
async function cancelRuns(context: Context, actor: SignedIn, flowId: string, upTo: string): Promise<void> {
  let after: string | undefined;
  do {
    const page = await release(context, actor, flowId, (change) => change.cancelRuns({ gt: after, lte: upTo }));
    for (const posted of page.posted) await context.runs.deliver(posted, { isUrgent: true });
    after = page.lastId;
  } while (after);
}
