import { createHash, randomBytes } from 'node:crypto';

export interface Token {
  /** Shown once, and never stored. */
  token: string;
  hash: string;
  /** Enough of it to tell one from another in a list. */
  hint: string;
}

/** A key or a link's secret part. The prefix says what kind it is, to the server and to secret scanners. */
export function newToken(prefix = ''): Token {
  const token = prefix + randomBytes(32).toString('base64url');
  return { token, hash: hashOf(token), hint: `${prefix}…${token.slice(-4)}` };
}

/** Tokens are long and random, so they need no salt and no slow hash. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
