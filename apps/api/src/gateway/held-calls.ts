import type { Decision } from '@signalbox/contracts/gateway';
import { CallProblem } from '@signalbox/providers/problem';
import type { Context } from '../context.ts';
import type { ToolRequest } from '../runs/requests/requests.ts';
import { newRunId } from '../runs/store/run-id.ts';

const LOOK_AGAIN_MS = 2000;

const HELD_HERE_OR_BY_THE_DEAD = `
  select distinct runs.id
  from reviews join runs on runs.id = reviews."runId", lateral (select asker::json ->> 'holder' as holder) held
  where reviews.status = 'pending' and runs.status = 'waiting' and holder is not null
    and (holder = $1 or not exists (select from workers where id = holder))`;

export interface Waiting {
  /** Throws if the call must no longer be made, whatever is decided. */
  checkStillWanted(): Promise<void>;
  onReview(): Promise<void>;
}

/** The MCP calls that this process keeps open until the policy has decided. No other process can forward them. */
export class HeldCalls {
  readonly #context: Context;
  readonly #runIds = new Set<string>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Returns only once the entry policy has approved the call. */
  async awaitApproval(request: ToolRequest, waiting: Waiting): Promise<void> {
    const { requests, worker, log } = this.#context;
    const id = newRunId();
    this.#runIds.add(id);
    let answer: Decision | undefined;
    try {
      answer = await requests.decide(request, { id, holder: worker.id });
      while (answer.decision === 'review') {
        await waiting.checkStillWanted();
        await waiting.onReview();
        answer = await requests.wait(id, request.agent.id, AbortSignal.timeout(LOOK_AGAIN_MS));
      }
    } finally {
      this.#runIds.delete(id);
      if (answer?.decision === 'review') {
        await requests.giveUp(id).catch((err) => log.warn({ err, runId: id }, 'A review will be withdrawn later'));
      }
    }
    if (answer.decision !== 'approve') throw new CallProblem(answer.message || 'The policy denied this call.');
  }

  /** A crash, or an outage of the database, leaves reviews of calls that nobody holds any longer. */
  async withdrawAbandoned(): Promise<void> {
    const { database, requests, worker } = this.#context;
    const { rows } = await database.pool.query<{ id: string }>(HELD_HERE_OR_BY_THE_DEAD, [worker.id]);
    for (const { id } of rows) if (!this.#runIds.has(id)) await requests.giveUp(id);
  }
}
