import { domainToASCII } from 'node:url';
import { z } from 'zod';
import { type Environment, parseSettings } from '../../platform/settings/parse-settings.ts';

const ISSUER = 'an https address, such as https://accounts.google.com';
const NEEDED = 'set too, for single sign-on';

const schema = z.object({
  SIGNALBOX_OIDC_ISSUER: z.string(NEEDED).refine(isSafeIssuer, ISSUER),
  SIGNALBOX_OIDC_CLIENT_ID: z.string(NEEDED),
  SIGNALBOX_OIDC_CLIENT_SECRET: z.string(NEEDED),
  SIGNALBOX_OIDC_NAME: z.string().default('single sign-on'),
  SIGNALBOX_OIDC_DOMAINS: z
    .string()
    .transform((list) => list.split(',').map((domain) => domainToASCII(domain.trim())))
    .refine(
      (domains) => domains.every((domain) => z.regexes.domain.test(domain)),
      'whole domains with commas between, such as example.com,example.org',
    )
    .default([]),
  SIGNALBOX_OIDC_ROLE: z
    .enum(['tester', 'developer'], 'tester or developer. Only an admin makes someone an admin')
    .default('tester'),
});

export interface SsoSettings {
  /** With no slash at its end. */
  issuer: string;
  clientId: string;
  clientSecret: string;
  name: string;
  /** In lower case. With none, only people with an account or an invitation get in. */
  domains: string[];
  role: 'tester' | 'developer';
}

export function ssoSettingsIn(env: Environment): SsoSettings | undefined {
  if (!Object.keys(schema.shape).some((name) => env[name])) return undefined;
  const values = parseSettings(schema, env);
  return {
    issuer: withoutEndSlash(values.SIGNALBOX_OIDC_ISSUER),
    clientId: values.SIGNALBOX_OIDC_CLIENT_ID,
    clientSecret: values.SIGNALBOX_OIDC_CLIENT_SECRET,
    name: values.SIGNALBOX_OIDC_NAME,
    domains: values.SIGNALBOX_OIDC_DOMAINS,
    role: values.SIGNALBOX_OIDC_ROLE,
  };
}

export function withoutEndSlash(url: string): string {
  return url.replace(/\/$/, '');
}

/** Whoever can change the provider's answers can sign in as anyone, so plain HTTP is only for one on this machine. */
function isSafeIssuer(issuer: string): boolean {
  const url = URL.parse(issuer);
  if (url?.protocol === 'http:') return ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  return url?.protocol === 'https:';
}
