import type { OAuthSettings } from '@signalbox/contracts/tools';

export interface Provider extends Pick<OAuthSettings, 'authorizationUrl' | 'tokenUrl' | 'clientAuth'> {
  label: string;
  parameters?: Record<string, string>;
  /** What to know about its scopes. */
  scopesHint: string;
}

export const PROVIDERS = {
  other: { label: 'Any other', clientAuth: 'basic', scopesHint: 'With spaces between.' },
  github: {
    label: 'GitHub',
    authorizationUrl: 'https://github.com/login/oauth/authorize',
    tokenUrl: 'https://github.com/login/oauth/access_token',
    clientAuth: 'body',
    scopesHint: 'Such as repo read:org. A GitHub App takes none.',
  },
  google: {
    label: 'Google',
    authorizationUrl: 'https://accounts.google.com/o/oauth2/v2/auth',
    tokenUrl: 'https://oauth2.googleapis.com/token',
    clientAuth: 'body',
    // Without both, Google gives a refresh token only at an account's first sign-in, or never.
    parameters: { access_type: 'offline', prompt: 'consent' },
    scopesHint: 'Such as https://www.googleapis.com/auth/spreadsheets',
  },
  microsoft: {
    label: 'Microsoft',
    authorizationUrl: 'https://login.microsoftonline.com/organizations/oauth2/v2.0/authorize',
    tokenUrl: 'https://login.microsoftonline.com/organizations/oauth2/v2.0/token',
    clientAuth: 'body',
    scopesHint:
      "Include offline_access to stay signed in. For one tenant's app, put its id in the URLs in place of “organizations”.",
  },
  slack: {
    label: 'Slack',
    authorizationUrl: 'https://slack.com/oauth/v2/authorize',
    tokenUrl: 'https://slack.com/api/oauth.v2.access',
    clientAuth: 'basic',
    scopesHint: 'With commas between, such as chat:write,channels:read',
  },
} satisfies Record<string, Provider>;

export type ProviderId = keyof typeof PROVIDERS;

export function providerAt(tokenUrl = ''): ProviderId {
  const hostOf = (url = ''): string | undefined => url.split('/')[2];
  const ids = Object.keys(PROVIDERS) as ProviderId[];
  return ids.find((id) => hostOf((PROVIDERS[id] as Provider).tokenUrl) === hostOf(tokenUrl)) ?? 'other';
}
