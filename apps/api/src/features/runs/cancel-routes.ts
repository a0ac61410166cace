import { cancelledRunsSchema, cancelMatchingSchema, hasEnded, isAtWork, RUN_STATES } from '@signalbox/contracts/runs';
import { type Caller, callerOf } from '../../platform/access/caller.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { idParams } from '../../platform/http/params.ts';
import { conditionsOf } from '../../runtime/log/list-runs.ts';
import { cancelPage, UNCANCELLED } from '../../runtime/runs/cancel.ts';
import type { RunDeps } from './deps.ts';
import { PEOPLE_AND_KEYS as config, runParams as params } from './params.ts';
import { rewiredVersions } from './rewired-versions.ts';
import { cancellableBy, checkMayControl } from './rights.ts';

const REAL_AND_AT_WORK = { version: { not: null }, status: { in: RUN_STATES.filter(isAtWork) } };

export function cancelRoutes(app: App, deps: RunDeps): void {
  const { db, runs } = deps;

  app.post(
    '/api/runs/:runId/cancel',
    { config, schema: { tags: ['Runs'], summary: 'Cancel a run', params } },
    async (request, reply) => {
      const caller = callerOf(request);
      const run = await runs.summary(request.params.runId);
      const { id } = run;
      if (run.source !== 'request') checkMayControl(caller, run);
      else if (!(await db.run.count({ where: { id, ...cancellableBy(caller) } }))) {
        throw new ApiError(403, 'Only an admin, or someone who is asked to review it, can end a request.');
      }
      if (!(await cancelRuns(deps, caller, { id })) && hasEnded((await runs.summary(id)).status)) {
        throw new ApiError(409, 'This run has already ended.', { code: 'run-ended' });
      }
      return reply.status(202).send();
    },
  );

  app.post(
    '/api/flows/:id/runs/cancel',
    {
      config,
      schema: {
        tags: ['Runs'],
        summary: "Cancel a flow's runs that match a filter",
        params: idParams,
        body: cancelMatchingSchema,
        response: { 200: cancelledRunsSchema },
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const flowId = request.params.id;
      const { dryRun, atWork, ...filter } = request.body;
      if (!(await db.flow.count({ where: { id: flowId } }))) notFound('flow');
      const conditions = conditionsOf(caller, filter, await rewiredVersions(deps, flowId, filter));
      const matching = [{ flowId }, UNCANCELLED, ...conditions, atWork ? REAL_AND_AT_WORK : {}];
      const allowed = cancellableBy(caller);
      const refused = await db.run.count({ where: { AND: matching, NOT: allowed } });
      const where = { AND: [...matching, allowed] };
      return { cancelled: await (dryRun ? db.run.count({ where }) : cancelRuns(deps, caller, where)), refused };
    },
  );
}

/** Gives how many were told to stop. Runs that start meanwhile are left alone. */
async function cancelRuns({ db, runs }: RunDeps, caller: Caller, where: Prisma.RunWhereInput): Promise<number> {
  let count = 0;
  let below: string | undefined;
  do {
    const { posted, next } = await db.$transaction((tx) =>
      cancelPage(tx, caller, { AND: [where, { id: { lt: below } }] }),
    );
    // One by one: a cancellation needs no place, so nothing else keeps them from crowding the database.
    for (const lease of posted) await runs.deliver(lease, { isUrgent: true });
    count += posted.length;
    below = next;
  } while (below);
  return count;
}
