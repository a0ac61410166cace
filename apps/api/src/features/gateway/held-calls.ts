import type { Decision } from '@signalbox/contracts/gateway';
import { CallProblem } from '@signalbox/providers/problem';
import type { CallToolResult } from '@signalbox/providers/tools/mcp';
import { ApiError } from '../../platform/http/api-error.ts';
import { newRunId } from '../../runtime/log/run-id.ts';
import type { ToolRequest } from '../../runtime/requests/requests.ts';
import { beginSending, type Fate, recordFate, recordUnheld } from './deliveries.ts';
import type { GatewayDeps } from './deps.ts';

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

/** Makes an approved call. `lastCheck` must run once the server is connected, and what it throws stops the call. */
type Send = (lastCheck: () => Promise<void>) => Promise<CallToolResult>;

/** The MCP calls that this process keeps open until the policy has decided. No other process can forward them. */
export class HeldCalls {
  readonly #deps: Omit<GatewayDeps, 'heldCalls'>;
  /** By request. One that is over stays, with its fate, until that could be recorded. */
  readonly #calls = new Map<string, Fate | undefined>();

  constructor(deps: Omit<GatewayDeps, 'heldCalls'>) {
    this.#deps = deps;
  }

  /** Sends the call once the entry policy has approved it, and records what became of it. */
  async forward(request: ToolRequest, waiting: Waiting, send: Send): Promise<CallToolResult> {
    const id = newRunId();
    this.#calls.set(id, undefined);
    let isSent = false;
    try {
      await this.#awaitApproval(id, request, waiting);
      const result = await send(async () => {
        await waiting.checkStillWanted();
        isSent = await beginSending(this.#deps.db, id);
        if (!isSent) throw new CallProblem('This server was taken to have stopped, so the call was not made.');
      });
      await this.#finish(id, fateOf(result));
      return result;
    } catch (error) {
      const isExplained = error instanceof CallProblem || error instanceof ApiError;
      const reason = isExplained ? error.message : 'Something went wrong on the server. Its log has the cause.';
      await this.#finish(id, { status: isSent ? 'failed' : 'not-sent', reason });
      throw error;
    }
  }

  /**
   * A crash, or an outage of the database, leaves reviews of calls that nobody holds, and fates that nobody recorded.
   * While any call is open, it gives the time to look again.
   */
  async tidyUp(): Promise<Date | undefined> {
    const { db, database, requests, workerId } = this.#deps;
    const isHeld = (id: string): boolean => this.#calls.has(id) && !this.#calls.get(id);
    const { rows } = await database.pool.query<{ id: string }>(HELD_HERE_OR_BY_THE_DEAD, [workerId]);
    for (const { id } of rows) if (!isHeld(id)) await requests.giveUp(id);
    for (const [id, fate] of this.#calls) if (fate) await this.#finish(id, fate);
    await recordUnheld(this.#deps, (id) => this.#calls.has(id));
    const open = await db.delivery.findFirst({ where: { status: { in: ['due', 'sending'] } } });
    return open ? new Date(Date.now() + LOOK_AGAIN_MS) : undefined;
  }

  async #awaitApproval(id: string, request: ToolRequest, waiting: Waiting): Promise<void> {
    const { requests, workerId, log } = this.#deps;
    let answer: Decision | undefined;
    try {
      answer = await requests.decide(request, { id, holder: workerId });
      while (answer.decision === 'review') {
        await waiting.checkStillWanted();
        await waiting.onReview();
        answer = await requests.wait(id, request.agent.id, AbortSignal.timeout(LOOK_AGAIN_MS));
      }
    } finally {
      if (answer?.decision === 'review') {
        await requests.giveUp(id).catch((err) => log.warn({ err, runId: id }, 'A review will be withdrawn later'));
      }
    }
    if (answer.decision !== 'approve') throw new CallProblem(answer.message || 'The policy denied this call.');
  }

  /** Never throws: the client must hear of a call that was made, even if the database can't. */
  async #finish(id: string, fate: Fate): Promise<void> {
    const { db, log } = this.#deps;
    const isRecorded = await recordFate(db, id, fate).catch((err) => {
      log.warn({ err, runId: id }, 'What became of a call will be recorded later');
    });
    if (isRecorded) this.#calls.delete(id);
    else this.#calls.set(id, fate);
  }
}

function fateOf({ isError, content }: CallToolResult): Fate {
  if (!isError) return { status: 'forwarded' };
  const said = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
  return { status: 'failed', reason: said || 'The tool reported an error, and gave no reason.' };
}
