import type { Json } from '@signalbox/conditions';
import type { Signing } from '../network/connections.ts';
import type { Delivery } from '../network/request.ts';
import { CallProblem } from '../problem.ts';
import { contained } from './contained.ts';

/** Gives an OAuth access token that has not expired. Told which one was `refused`, it gives a newer one if it can. */
export type TokenSource = (refused?: string) => Promise<string>;

interface FixedSecret {
  kind: 'bearer' | 'basic' | 'header' | 'query';
  /** The user for `basic`, and the name for `header` or `query`. */
  label: string;
  secret: string;
}

export type SignIn = FixedSecret | { kind: 'oauth'; token: TokenSource };

/** How to sign in to one host. A flow names it, and never holds the secret. */
export type Credential = SignIn & {
  /** `host` or `host:port`. The secret is sent nowhere else, so no flow can post it to another server. */
  host: string;
};

/**
 * Runs `send` with what signs in, and lets no secret out in its result or its problem. If it throws a problem
 * whose status is 401, and nothing may have been done, it is run once more with a newer OAuth token.
 */
export function withCredential<Result extends Json>(
  signIn: SignIn | undefined,
  delivery: Delivery | undefined,
  send: (signing: Signing) => Promise<Result>,
): Promise<Result> {
  if (!signIn) return contained([], () => send({ headers: {} }));
  if (signIn.kind !== 'oauth') return contained(secretsOf(signIn), () => send(signingOf(signIn)));
  const tokens: string[] = [];
  const sendWith = (token: string): Promise<Result> => {
    tokens.push(token);
    return send({ headers: { authorization: `Bearer ${token}` } });
  };
  return contained(tokens, async () => {
    const token = await signIn.token();
    return sendWith(token).catch(async (thrown: unknown) => {
      if (!(thrown instanceof CallProblem) || thrown.reply.status !== 401 || delivery?.mayHaveActed) throw thrown;
      const newer = await signIn.token(token);
      if (newer === token) throw thrown;
      return sendWith(newer);
    });
  });
}

function signingOf({ kind, label, secret }: FixedSecret): Signing {
  if (kind === 'query') return { headers: {}, parameter: { name: label, value: secret } };
  if (kind === 'header') return { headers: { [label]: secret } };
  return { headers: { authorization: kind === 'bearer' ? `Bearer ${secret}` : `Basic ${basicToken(label, secret)}` } };
}

function secretsOf({ kind, label, secret }: FixedSecret): string[] {
  return kind === 'basic' ? [secret, basicToken(label, secret)] : [secret];
}

function basicToken(user: string, password: string): string {
  return Buffer.from(`${user}:${password}`).toString('base64');
}
