import { runEventsOf } from '@signalbox/contracts/run-log';
import { hasEnded, isPreview, type RunSummary, skipWaitSchema } from '@signalbox/contracts/runs';
import { openTimersOf, type TimerCall } from '@signalbox/engine';
import { accountOf, type Caller, callerOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { postCommand } from '../../runtime/log/commands.ts';
import { readForResult } from '../../runtime/runs/result.ts';
import type { RunDeps } from './deps.ts';
import { PEOPLE_AND_KEYS as config, runParams as params } from './params.ts';
import { checkMayControl } from './rights.ts';

export function skipRoute(app: App, deps: RunDeps): void {
  const { database, runs } = deps;
  app.post(
    '/api/runs/:runId/skip',
    { config, schema: { tags: ['Runs'], summary: "End a wait or a retry's delay now", params, body: skipWaitSchema } },
    async (request, reply) => {
      const caller = callerOf(request);
      const run = await runs.summary(request.params.runId);
      checkMayControl(caller, run);
      // A policy's wait may be what gives people the time to object.
      if (run.source === 'request' && !(caller.kind === 'person' && caller.role === 'admin')) {
        throw new ApiError(403, "Only an admin can skip a policy's wait.");
      }
      const timers = hasEnded(run.status) ? [] : openTimersOf(runEventsOf(await readForResult(database.pool, run.id)));
      const { call } = request.body;
      const [timer] = timers.filter(({ id }) => id === (call ?? id)).sort((a, b) => a.until - b.until);
      if (!timer || !(await skip(deps, caller, run, timer))) {
        throw new ApiError(409, 'This run is not waiting for that time any more.', { code: 'not-waiting' });
      }
      return reply.status(202).send();
    },
  );
}

/** False if the run has ended, or someone else was first. */
async function skip({ db, runs }: RunDeps, actor: Caller, run: RunSummary, timer: TimerCall): Promise<boolean> {
  const { id: runId, flowId } = run;
  const key = `skip ${timer.id}`;
  const account = actor.kind === 'person' ? accountOf(actor) : undefined;
  const answer = { skipped: true, by: actor.name } as const;
  const posted = await db.$transaction(async (tx) => {
    // The lock makes two people who press together take turns.
    await tx.$executeRaw`select from runs where id = ${runId}::uuid for no key update`;
    if (await tx.runCommand.count({ where: { runId, key } })) return undefined;
    const lease = await postCommand(tx, runId, { type: 'call-answered', call: timer.id, answer, account }, key);
    if (!lease || isPreview(run.source)) return lease;
    const { name } = await tx.flow.findUniqueOrThrow({ where: { id: flowId }, select: { name: true } });
    const details = { runId, step: timer.step, until: new Date(timer.until).toISOString() };
    await recordAudit(tx, { actor, action: 'run.wait-skipped', subject: name, subjectId: flowId, details });
    return lease;
  });
  if (posted) await runs.deliver(posted);
  return posted !== undefined;
}
