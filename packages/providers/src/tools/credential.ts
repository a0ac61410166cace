/** How to sign in to one host. A flow names it, and never holds the secret. */
export interface Credential {
  kind: 'bearer' | 'basic' | 'header';
  /** `host` or `host:port`. The secret is sent nowhere else, so no flow can post it to another server. */
  host: string;
  /** The user for `basic`, the header's name for `header`. */
  label: string;
  secret: string;
}

export function headersOf({ kind, label, secret }: Credential): Record<string, string> {
  if (kind === 'header') return { [label]: secret };
  return { authorization: kind === 'bearer' ? `Bearer ${secret}` : `Basic ${basicToken(label, secret)}` };
}

export function secretsOf({ kind, label, secret }: Credential): string[] {
  return kind === 'basic' ? [secret, basicToken(label, secret)] : [secret];
}

function basicToken(user: string, password: string): string {
  return Buffer.from(`${user}:${password}`).toString('base64');
}
