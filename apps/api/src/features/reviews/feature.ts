import type { Feature } from '../../platform/http/feature.ts';
import type { ReviewDeps } from './deps.ts';
import { ReviewMailer } from './mailer.ts';
import { reviewRoutes } from './routes.ts';
import { timeOutReviews } from './settle.ts';
import { SlackNotifier } from './slack-notifier.ts';
import { REVIEWS_CHANGED } from './topics.ts';

const WHEN_DUE = { everyMs: 60_000, wakeOn: [REVIEWS_CHANGED] };

export function reviewsFeature(deps: ReviewDeps): Feature {
  return {
    routes(app) {
      reviewRoutes(app, deps);
      const mailer = ReviewMailer.fromSettings(deps);
      const slack = new SlackNotifier(deps);
      // A notice links to the page, whose address is known only once the server listens.
      app.addHook('onListen', async () => {
        if (mailer) deps.timer.add({ name: 'Telling reviewers', ...WHEN_DUE, run: () => mailer.sendDue() });
        deps.timer.add({ name: 'Telling reviewers in Slack', ...WHEN_DUE, run: () => slack.sendDue() });
      });
    },
    start() {
      deps.timer.add({ name: 'Timing out reviews', ...WHEN_DUE, run: () => timeOutReviews(deps) });
    },
  };
}
