import { isSecretName, KNOWN_SECRETS, SECRET_PATHS } from '@signalbox/engine';

/** A secret that a stored credential can carry. */
export interface SignIn {
  kind: 'bearer' | 'basic' | 'header' | 'query';
  /** The user for `basic`, and the name for `header` or `query`. */
  label: string;
  secret: string;
}

/** A name, and then its value: in JSON, in XML, and in a part of a form. */
const NAMED_VALUES = [
  /(?<before>"(?<name>[\w.-]{1,60})"\s*:\s*")(?<value>(?:[^"\\]|\\.)+)/g,
  /(?<before><(?:\w+:)?(?<name>[\w.-]{1,60})(?:\s[^<>]*)?>)(?<value>[^<]+)(?=<\/)/g,
  /(?<before>name="(?<name>[^"]{1,60})"\r?\n\r?\n)(?<value>[^\r\n]+)/g,
  /(?<before>(?:^|[?&])(?<name>[\w.%[\]-]{1,60})=)(?<value>[^&\s"]+)/g,
];

/** Takes the secrets out of a request, going by their names and their looks. */
export class Secrets {
  readonly signIns: SignIn[] = [];
  /** What was blanked, as no credential can carry it. */
  readonly blanked = new Set<string>();

  takesHeader(name: string, value: string): boolean {
    if (
      !isSecretName(name) &&
      !/^bearer /i.test(value) &&
      !/-key$/i.test(name) &&
      (/^referer$/i.test(name) || value.search(KNOWN_SECRETS) < 0)
    )
      return false;
    const [, scheme = '', token = ''] = /^authorization$/i.test(name)
      ? (/^(bearer|basic)\s+(.*)$/is.exec(value) ?? [])
      : [];
    const pair = /basic/i.test(scheme) ? fromBase64(token) : undefined;
    if (pair?.includes(':')) this.takeUser(pair);
    else if (/bearer/i.test(scheme)) this.signIns.unshift({ kind: 'bearer', label: '', secret: token });
    else this.signIns[/^cookie$/i.test(name) ? 'push' : 'unshift']({ kind: 'header', label: name, secret: value });
    return true;
  }

  takeUser(pair: string): void {
    const [user = '', password = ''] = pair.split(/:(.*)/s);
    // Stripe and others take a key as the user. A credential shows its user, so that goes into a header whole.
    const isKey = pair.includes(':') && (password.length <= 1 || user.search(KNOWN_SECRETS) >= 0);
    if (!isKey) this.signIns.unshift({ kind: 'basic', label: user, secret: password });
    else
      this.signIns.unshift({
        kind: 'header',
        label: 'Authorization',
        secret: isStandIn(user) ? '' : `Basic ${toBase64(pair)}`,
      });
  }

  /** Gives the query without its key, unless something else signs in already. */
  takeKeyFrom(query: string): string {
    if (this.signIns.length > 0) return query;
    const pairs = query.split('&');
    for (const [at, pair] of pairs.entries()) {
      const [[label, secret] = ['', '']] = new URLSearchParams(pair);
      if (!isSecret(label, secret) && !(label === 'key' && isStandIn(secret))) continue;
      this.signIns.push({ kind: 'query', label, secret });
      return pairs.toSpliced(at, 1).join('&');
    }
    return query;
  }

  field(name: string, value: string): string {
    if (!isSecret(name, value)) return this.text(value, name);
    this.blanked.add(name);
    return '';
  }

  text(text: string, where: string): string {
    const byName = NAMED_VALUES.reduce(
      (rest, pattern) =>
        rest.replace(pattern, (whole: string, before: string, name: string, value: string) => {
          if (!isSecret(name, value)) return whole;
          this.blanked.add(name);
          return before;
        }),
      text,
    );
    const left = byName.replace(KNOWN_SECRETS, '').replace(SECRET_PATHS, '');
    if (left !== byName) this.blanked.add(`a key in ${where}`);
    return left;
  }
}

/** As an API's manual writes where the secret goes. */
export function isStandIn(secret: string): boolean {
  return /\$\{?[A-Z_]{3}|\{\{|<[^<>]+>|\byour[-_ ]|^[A-Z_]+$|•|\*\*\*/.test(secret) || /^your/i.test(secret);
}

/** `key` is Google's word for its secret, and many other services' for a short id. */
function isSecret(name: string, value: string): boolean {
  return value !== '' && (isSecretName(name) || (/^(key|code)$/i.test(name) && /^[\w=+%-]{24,}$/.test(value)));
}

function fromBase64(text: string): string | undefined {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

function toBase64(text: string): string {
  return btoa(String.fromCharCode(...new TextEncoder().encode(text)));
}
