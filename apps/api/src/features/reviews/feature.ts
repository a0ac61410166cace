import type { Feature } from '../../platform/context.ts';
import { every } from '../../platform/timer/timer.ts';
import { openReview, withdrawReviews } from './desk.ts';
import { ReviewMailer } from './mailer.ts';
import { reviewRoutes } from './routes.ts';
import { timeOutReviews } from './settle.ts';

export const reviewsFeature: Feature = {
  setup(context) {
    context.runs.reviewDesk = {
      open: (run, call) => openReview(context, run, call),
      withdraw: (runId) => withdrawReviews(context, runId),
    };
  },
  routes(app, context) {
    reviewRoutes(app, context);
    const mailer = ReviewMailer.fromSettings(context);
    if (!mailer) return;
    // An e-mail links to the page, whose address is known only once the server listens.
    app.addHook('onListen', async () => {
      void every(context, { name: 'Telling reviewers', pauseMs: 1000 }, () => mailer.sendDue());
    });
  },
  start(context) {
    void every(context, { name: 'Timing out reviews', pauseMs: 1000 }, () => timeOutReviews(context));
  },
};
