import { stringifyJson } from '@signalbox/conditions';
import {
  deployListSchema,
  type PulledFlow,
  type Push,
  type Pushed,
  pulledFlowSchema,
  pushedSchema,
} from '@signalbox/contracts/deploy';
import { errorSchema } from '@signalbox/contracts/errors';
import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { sizeInWords } from '@signalbox/graph';
import type { z } from 'zod';
import { oneLine } from '../output/print.ts';
import { UsageError } from '../usage-error.ts';

/** The server that `SIGNALBOX_URL` names. */
export class Remote {
  readonly origin: string;
  readonly #key: string;

  constructor({ SIGNALBOX_URL = '', SIGNALBOX_KEY = '' }: NodeJS.ProcessEnv) {
    const url = URL.parse(SIGNALBOX_URL);
    if (!url || !/^https?:$/.test(url.protocol)) {
      throw new UsageError("Set SIGNALBOX_URL to the server's address, such as https://signalbox.example.com.");
    }
    this.origin = url.origin;
    this.#key = SIGNALBOX_KEY.trim();
    // Otherwise fetch would refuse the header, and quote it.
    if (!/^[!-~]+$/.test(this.#key)) {
      throw new UsageError('Set SIGNALBOX_KEY to an API key that may deploy. An admin makes one on the API keys page.');
    }
  }

  /** By slug, the id of each flow that the key reaches. */
  async list(): Promise<Map<string, string>> {
    const { flows } = await this.#ask('/api/deploy/flows', deployListSchema);
    return new Map(flows.map(({ slug, id }) => [slug, id]));
  }

  read(id: string): Promise<PulledFlow> {
    return this.#ask(`/api/flows/${encodeURIComponent(id)}/pull`, pulledFlowSchema);
  }

  push(order: Push): Promise<Pushed> {
    const body = stringifyJson(order);
    const limit = SERVER_LIMITS.flowRequestBytes;
    if (Buffer.byteLength(body) > limit) {
      throw new UsageError(`Together these flows are over the limit of ${sizeInWords(limit)}. Push fewer at once.`);
    }
    return this.#ask('/api/deploy/push', pushedSchema, body);
  }

  async #ask<Answer>(path: string, schema: z.ZodType<Answer>, body?: string): Promise<Answer> {
    const response = await fetch(this.origin + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${this.#key}`, ...(body && { 'content-type': 'application/json' }) },
      body,
      // The key and the flows go to the address that was given, and no other.
      redirect: 'manual',
    }).catch((error) => {
      const cause = error.cause?.message || error.cause?.code || error.message;
      const advice = body ? ' A push is whole or not at all, and safe to repeat.' : '';
      throw new UsageError(`${this.origin} did not answer: ${cause}.${advice}`);
    });
    const data: unknown = await response.json().catch(() => undefined);
    const error = errorSchema.safeParse(data).data?.error;
    if (error && error.code !== 'push-refused') throw new UsageError(`${this.origin}: ${oneLine(error.message)}`);
    const answer = schema.safeParse(error ? error.details : data);
    if (answer.success) return answer.data;
    const moved = response.headers.get('location');
    const what = moved ? `redirects to ${oneLine(moved)}` : `answered ${response.status}, and not as Signalbox does`;
    throw new UsageError(`${this.origin} ${what}. Check SIGNALBOX_URL.`);
  }
}
