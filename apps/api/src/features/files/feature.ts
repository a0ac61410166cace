import type { Feature } from '../../platform/http/feature.ts';
import { RUNS_DELETED, sweepFiles } from '../../runtime/files/sweep.ts';
import type { FileDeps } from './deps.ts';
import { fileRoutes } from './routes.ts';

const HOUR_MS = 3_600_000;

export function filesFeature(deps: FileDeps): Feature {
  const { database, timer, stopping } = deps;
  return {
    async routes(app) {
      await app.register(async (scope) => fileRoutes(scope, deps));
    },
    start() {
      const run = (): Promise<void> => sweepFiles(database.pool, stopping);
      timer.add({ name: 'Deleting unused files', everyMs: HOUR_MS, wakeOn: [RUNS_DELETED], run });
    },
  };
}
