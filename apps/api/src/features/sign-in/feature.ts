import { signInOptionsSchema } from '@signalbox/contracts/sign-in';
import type { Feature } from '../../platform/http/feature.ts';
import { mailAccountIn } from '../../platform/settings/mail.ts';
import type { SignInDeps } from './deps.ts';
import { pendingRoutes } from './pending-routes.ts';
import { ResetMailer } from './reset-mailer.ts';
import { resetRoutes } from './reset-routes.ts';
import { SSO_START_PATH, ssoRoutes } from './sso-routes.ts';
import { ssoSettingsIn } from './sso-settings.ts';
import { twoStepRoutes } from './two-step-routes.ts';

/** The ways in beside a password alone: single sign-on, a reset link and a second step. */
export function signInFeature(deps: SignInDeps): Feature {
  const sso = ssoSettingsIn(deps.env);
  const mailAccount = mailAccountIn(deps);
  const mailer = mailAccount && new ResetMailer(deps, mailAccount, sso);
  return {
    routes(app) {
      app.get(
        '/api/sign-in',
        { config: { access: 'anyone' }, schema: { response: { 200: signInOptionsSchema } } },
        () => ({
          // A whole address, since the cookie that it sets must be on the host that the provider sends people back to.
          sso: sso && { name: sso.name, url: deps.publicUrl() + SSO_START_PATH },
          resetsByEmail: mailer !== undefined,
        }),
      );
      ssoRoutes(app, deps, sso);
      pendingRoutes(app, deps);
      resetRoutes(app, deps, mailer);
      twoStepRoutes(app, deps);
    },
    stop: async () => mailer?.finish(),
  };
}
