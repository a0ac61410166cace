import { runCallerSchema } from '@signalbox/contracts/runs';
import { callerOf } from '../../platform/access/caller.ts';
import { visibleRuns } from '../../platform/access/visible-flows.ts';
import type { App } from '../../platform/http/app.ts';
import type { Asker } from '../../runtime/log/asker.ts';
import type { RunDeps } from './deps.ts';
import { runParams as params } from './params.ts';

export function callerRoute(app: App, { db, runs }: RunDeps): void {
  app.get(
    '/api/runs/:runId/caller',
    { config: { access: 'tester' }, schema: { params, response: { 200: runCallerSchema } } },
    async (request) => {
      const { id } = await runs.summary(request.params.runId);
      const own = await db.run.findUnique({ where: { id }, select: { asker: true } });
      const asker: Asker | null = JSON.parse(own?.asker ?? 'null');
      if (!asker || !('runId' in asker)) return { caller: null };
      const row = await db.run.findFirst({
        where: { id: asker.runId, ...visibleRuns(callerOf(request)) },
        select: { flowId: true, flow: { select: { name: true } } },
      });
      return { caller: row && { runId: asker.runId, flowId: row.flowId, flowName: row.flow.name } };
    },
  );
}
