import type { Feature } from '../../platform/http/feature.ts';
import { dataSetRoutes } from './data-set-routes.ts';
import type { EvaluationDeps } from './deps.ts';
import { evaluationRoutes } from './routes.ts';
import { RowRunner } from './row-runner.ts';

export function evaluationsFeature(deps: EvaluationDeps): Feature {
  const runner = new RowRunner(deps);
  return {
    async routes(app) {
      await dataSetRoutes(app, deps);
      evaluationRoutes(app, deps);
    },
    start: () => runner.start(),
    stop: () => runner.stop(),
  };
}
