import { type Answer, Client, type Untyped } from './client.ts';

/** A client that keeps every cookie, and follows no redirect. */
export class Browser extends Client {
  readonly #url: () => string;
  readonly #cookies = new Map<string, string>();

  constructor(url: () => string) {
    super(url);
    this.#url = url;
  }

  override async send<Body = Untyped>(...request: Parameters<Client['send']>): Promise<Answer<Body>> {
    const answer = await super.send<Body>(...request);
    this.#keepCookies(answer.headers);
    return answer;
  }

  /** Gives the address that it is sent on to. */
  async visit(path: string): Promise<string> {
    const response = await fetch(this.#url() + path, { headers: this.headers, redirect: 'manual' });
    this.#keepCookies(response.headers);
    const [location, text] = [response.headers.get('location'), await response.text()];
    if (!location) throw new Error(`The server answered ${response.status}: ${text}`);
    return location;
  }

  #keepCookies(headers: Headers): void {
    for (const [cookie = ''] of headers.getSetCookie().map((line) => line.split(';'))) {
      this.#cookies.set(cookie.replace(/=.*/, ''), cookie);
    }
    this.headers.cookie = [...this.#cookies.values()].join('; ');
  }
}
