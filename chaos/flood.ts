import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf, type Visitors } from '@signalbox/api/testing';
import { hasEnded, type RunSummary } from '@signalbox/contracts/runs';
import type { Api } from './api.ts';
import { FLOOD } from './flows.ts';

const AT_ONCE = 10;

export interface Flooded {
  accepted: string[];
  /** How many were still queued when all other work had ended. */
  overtaken: number;
  runs: RunSummary[];
}

/** Webhook calls on one flow, whose model is so slow that they stay queued for the whole trial. */
export class Flood {
  readonly #accepted: string[] = [];
  readonly #api: Api;
  #flowId = '';

  constructor(api: Api) {
    this.#api = api;
  }

  async send(visitors: Visitors, calls: number): Promise<void> {
    this.#flowId = (await visitors.publish(FLOOD)).id;
    const admin = await visitors.as('admin');
    const { path, secret } = await bodyOf(admin.post(`/api/flows/${this.#flowId}/webhook-secret`, { step: 'in' }));
    const caller = visitors.withKey(secret);
    let sent = 0;
    const lane = async (): Promise<void> => {
      while (sent++ < calls) this.#accepted.push((await bodyOf(caller.post(`${path}?wait=0`))).id);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
  }

  #runs(): Promise<RunSummary[]> {
    return this.#api.all(`/api/flows/${this.#flowId}/runs?limit=200`, 'runs');
  }

  /** Call it when all other work has ended. `hurry` makes the model quick. */
  async drain(hurry: () => void, stuckMs: number): Promise<Flooded> {
    let runs = await this.#runs();
    const overtaken = runs.filter(({ status }) => status === 'queued').length;
    hurry();
    const open = (): number => runs.filter(({ status }) => !hasEnded(status)).length;
    for (let movedAt = Date.now(); open() > 0 && Date.now() - movedAt < stuckMs; ) {
      const before = open();
      await sleep(2000);
      runs = await this.#runs();
      if (open() < before) movedAt = Date.now();
    }
    return { accepted: this.#accepted, overtaken, runs };
  }
}
