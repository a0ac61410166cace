import type { Feature } from '../../platform/http/feature.ts';
import type { ReviewDeps } from './deps.ts';
import { ReviewMailer } from './mailer.ts';
import { reviewRoutes } from './routes.ts';
import { timeOutReviews } from './settle.ts';

export function reviewsFeature(deps: ReviewDeps): Feature {
  return {
    routes(app) {
      reviewRoutes(app, deps);
      const mailer = ReviewMailer.fromSettings(deps);
      if (!mailer) return;
      // An e-mail links to the page, whose address is known only once the server listens.
      app.addHook('onListen', async () => {
        deps.timer.add({ name: 'Telling reviewers', everyMs: 1000, run: () => mailer.sendDue() });
      });
    },
    start() {
      deps.timer.add({ name: 'Timing out reviews', everyMs: 1000, run: () => timeOutReviews(deps) });
    },
  };
}
