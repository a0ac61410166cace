import type { Person, Role } from '@signalbox/contracts/accounts';
import type { FlowDetail, FlowSummary } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';
import { bodyOf, Client } from './client.ts';

export const PASSWORD = 'correct horse battery';

export type Member = Client & { person: Person };

const NAMES: Record<Role, string> = { admin: 'Test Admin', developer: 'Test Developer', tester: 'Test Tester' };

/** The people and keys that call a server, made through its own API when a test first asks for them. */
export class Visitors {
  /** It changes when the server is started again, and every client follows. */
  url = '';
  readonly #members = new Map<string, Promise<Member>>();

  get nobody(): Client {
    return new Client(() => this.url);
  }

  withKey(key: string): Client {
    return new Client(() => this.url, { authorization: `Bearer ${key}` });
  }

  /** Signed in as `<role>@example.com`, or as another person of that role. */
  as(role: Role, email = `${role}@example.com`): Promise<Member> {
    const member = this.#members.get(email) ?? this.#join(role, email);
    this.#members.set(email, member);
    return member;
  }

  async withApiKey(fields: object = {}): Promise<Client> {
    const admin = await this.as('admin');
    return this.withKey((await bodyOf(admin.post('/api/keys', { name: 'Test key', ...fields }))).key);
  }

  async createFlow(document: Flow): Promise<FlowDetail> {
    return bodyOf((await this.as('admin')).post('/api/flows', { document }));
  }

  /** Saves and publishes a new flow, or a new version of one. `activate` makes it the entry policy. */
  async publish(document: Flow, { id, activate }: { id?: string; activate?: boolean } = {}): Promise<FlowSummary> {
    const admin = await this.as('admin');
    const flow: FlowDetail = id ? await bodyOf(admin.get(`/api/flows/${id}`)) : await this.createFlow(document);
    const path = `/api/flows/${flow.id}`;
    const { version } = await bodyOf(admin.post(`${path}/versions`, { document, revision: flow.revision }));
    return bodyOf(admin.post(`${path}/${activate ? 'activate' : 'publish'}`, { version: version.number }));
  }

  async #join(role: Role, email: string): Promise<Member> {
    const client = this.nobody;
    const name = email === `${role}@example.com` ? NAMES[role] : email.split('@')[0];
    let path = '/api/setup';
    if (email !== 'admin@example.com') {
      const admin = await this.as('admin');
      path = `/api/join/${(await bodyOf(admin.post('/api/invitations', { email, role }))).token}`;
    }
    const { person } = await bodyOf(client.post(path, { name, email, password: PASSWORD }));
    return Object.assign(client, { person });
  }
}
