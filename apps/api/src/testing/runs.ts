import type { RunResult, RunSummary } from '@signalbox/contracts/runs';
import type { Flow } from '@signalbox/graph';
import { type Answer, bodyOf, type Client, type Untyped } from './client.ts';

/** A flow whose one agent has the id `agent`. */
export function flowOf(steps: object[], rest: object = {}): Flow {
  return { formatVersion: 1, name: 'Test flow', agents: [{ id: 'agent', name: 'Agent' }], steps, ...rest } as Flow;
}

export function task(id: string, rest: object = {}): object {
  return { id, type: 'task', agent: 'agent', instructions: `Do ${id}`, ...rest };
}

export function post(id: string, url: string, args: object = {}): object {
  return { id, type: 'action', tool: 'http', args: { method: 'POST', url, ...args } };
}

/** One run, as a client of the API sees it. */
export class RunWatcher {
  readonly id: string;
  readonly flowId: string;
  readonly #client: Client;

  constructor(client: Client, { id, flowId }: Pick<RunSummary, 'id' | 'flowId'>) {
    this.id = id;
    this.flowId = flowId;
    this.#client = client;
  }

  atRest(): Promise<RunResult> {
    return bodyOf(this.#client.get(`/api/runs/${this.id}?wait=50`));
  }

  async events(type: string): Promise<Untyped[]> {
    const { entries } = await bodyOf(this.#client.get(`/api/runs/${this.id}/events`));
    return entries.map(({ event }: Untyped) => event).filter((event: Untyped) => event.type === type);
  }

  post(action: string, body?: object): Promise<Answer<Untyped>> {
    return this.#client.post(`/api/runs/${this.id}/${action}`, body);
  }
}

/** Holds a test server's replies back until the test lets them go. */
export class Gate {
  #held: (() => void)[] | undefined;

  get waiting(): number {
    return this.#held?.length ?? 0;
  }

  close(): void {
    this.#held = [];
  }

  open(): void {
    for (const release of this.#held ?? []) release();
    this.#held = undefined;
  }

  async pass<Reply>(reply: Reply): Promise<Reply> {
    const held = this.#held;
    if (held) await new Promise<void>((release) => held.push(release));
    return reply;
  }
}
