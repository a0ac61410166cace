import type { JsonObject } from '@signalbox/conditions';
import type { DecisionDetails } from '@signalbox/contracts/audit';
import type { Decision } from '@signalbox/contracts/gateway';
import { isAtWork } from '@signalbox/contracts/runs';
import { Run, sizeOf } from '@signalbox/engine';
import { isRequestTrigger } from '@signalbox/graph';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { oneSliceOf } from '../../platform/process/in-slices.ts';
import type { Asker } from '../log/asker.ts';
import { insertRun } from '../log/insert-run.ts';
import { BYTES_PER_STATEMENT } from '../log/log-writer.ts';
import { isRunId } from '../log/run-id.ts';
import { runRested } from '../log/topics.ts';
import type { FlowSource } from '../programs/flow-source.ts';
import type { Programs } from '../programs/programs.ts';
import { readVariablesFor } from '../programs/variables.ts';
import type { RunQueue } from '../queue/queue.ts';
import type { Lineage } from '../runs/lineage.ts';
import { firstEventOf, newRun, type RunOrder } from '../runs/new-run.ts';
import type { Runs } from '../runs/runs.ts';
import type { Tracing } from '../tracing/tracing.ts';
import { decisionIn, type RequestInput } from './decision.ts';
import { decisionRowOf } from './decision-entry.ts';

export interface ToolRequest {
  agent: { id: string; slug: string; name: string };
  tool: string;
  server: string;
  args: JsonObject;
  /** How many runs led to it. */
  depth?: number;
}

/** A tool as policies name it. */
export type GovernedTool = Pick<RequestInput, 'server' | 'tool'>;

type Policy = Pick<RunOrder, 'flowId' | 'version' | 'program' | 'trigger'>;

const NO_POLICY: Decision = { id: null, decision: 'deny', message: 'No policy is active, so every call is denied.' };

/** How long a request that is out of time gets to end, so that its answer is the one that is audited. */
const WITHDRAWAL_MS = 5000;

export interface RequestsDeps extends Pick<Platform, 'db' | 'database' | 'pubsub'> {
  flows: FlowSource;
  programs: Programs;
  queue: RunQueue;
  runs: Runs;
  tracing: Tracing;
  /** How long a caller waits for a policy's models and tools. */
  decisionSeconds: number;
}

/** Puts tool calls to the entry policy. Each is a run, and its decision is audited with the run's end. */
export class Requests {
  readonly #deps: RequestsDeps;
  /** It may be out of date. The statement that stores a decision checks that, which spares a round trip. */
  #policy: Policy | undefined;

  constructor(deps: RequestsDeps) {
    this.#deps = deps;
  }

  /** Gives `review` only once a person has been asked. A policy that is too slow for either denies. */
  async decide(
    { agent: { id: agentId, slug, name }, tool, server, args, depth }: ToolRequest,
    held?: { id: string; holder: string },
  ): Promise<Decision> {
    const decision = await this.put(
      { tool, server, agent: { slug, name }, args },
      { agentId, holder: held?.holder },
      held?.id,
      depth,
    );
    if (decision.decision !== 'review' || !decision.id) return decision;
    return this.#awaitPolicy(decision.id);
  }

  async #awaitPolicy(id: string): Promise<Decision> {
    const { runs, decisionSeconds } = this.#deps;
    const run = await runs.atRest(id, AbortSignal.timeout(decisionSeconds * 1000));
    const waits = await runs.waitsOnlyForTime(run);
    if (!isAtWork(run.status) && !waits) return this.#read(id);
    const reason = `The policy ${waits ? 'waits too long to' : 'did not'} decide within ${decisionSeconds} s.`;
    await runs.tell(id, { type: 'cancel-requested', reason });
    await runs.atRest(id, AbortSignal.timeout(WITHDRAWAL_MS));
    const decision = await this.#read(id);
    return decision.decision === 'review' ? { id, decision: 'deny', message: reason } : decision;
  }

  /** The decision once it is final, or as it stands when `until` aborts. */
  async wait(id: string, agentId: string, until: AbortSignal): Promise<Decision> {
    const { db, pubsub } = this.#deps;
    const run = isRunId(id) ? await db.run.findUnique({ where: { id }, select: { asker: true } }) : null;
    if (!run?.asker || JSON.parse(run.asker).agentId !== agentId) notFound('request');
    for await (const _ of pubsub.changes(runRested(id), until)) {
      const decision = await this.#read(id);
      if (decision.decision !== 'review') return decision;
    }
    return this.#read(id);
  }

  /** Nothing happens to a request that is already decided. */
  async giveUp(id: string): Promise<void> {
    await this.#deps.runs.tell(id, { type: 'cancel-requested' });
  }

  /** Gives `review` for any request that is not decided at once. The same `id` again starts nothing new. */
  async put(input: RequestInput, asker: Asker, id?: string, depth?: number, lineage?: Lineage): Promise<Decision> {
    for (let policy = this.#policy; ; policy = undefined) {
      if (id && (await this.#deps.db.run.count({ where: { id } })) > 0) return this.#read(id);
      const isFresh = !policy;
      policy ??= await this.#loadPolicy();
      if (!policy) {
        await this.#recordUnjudged(input, asker, lineage, NO_POLICY.message);
        return NO_POLICY;
      }
      const order = {
        ...policy,
        ...lineage,
        id,
        input,
        asker,
        depth,
        source: 'request',
        startedBy: input.agent.name,
      } as const;
      const decision = await this.#store(order).catch(async (error) => {
        // An old version's declared input must not refuse what the active one would take.
        if (!isFresh) return;
        if (error instanceof ApiError) await this.#recordUnjudged(input, asker, lineage, error.message, order);
        throw error;
      });
      if (decision) return decision;
    }
  }

  /** Most policies are rules alone. Those are decided right here and stored whole, with no worker. */
  async #store(order: RunOrder): Promise<Decision | undefined> {
    const { db, database, queue, runs, tracing } = this.#deps;
    const first = firstEventOf({ ...order, env: await readVariablesFor(db, order.program.compiled) });
    const engine = new Run(order.program.compiled);
    const slice = oneSliceOf(engine.feedInSlices(first));
    const later = slice.done && slice.value;
    const isDecided = later && engine.isOver && sizeOf(later) <= BYTES_PER_STATEMENT;
    const run = newRun(order, first, isDecided ? later : []);
    const { id } = run.summary;
    run.policySlugs = [...order.program.called.keys()];
    if (!isDecided) return (await queue.admit(run)) ? decisionIn(id, run.events) : undefined;

    run.decision = decisionRowOf({ ...run.subject, id, asker: order.asker }, order.program, run.events);
    if (!(await insertRun(database.pool, run))) return undefined;
    runs.noteEnd(run.summary);
    await tracing.stored({ ...run.subject, id, source: order.source }, run.events, run.events.length);
    return decisionIn(id, run.events);
  }

  /** There is no run to store it with, but it is a denial all the same. */
  async #recordUnjudged(
    input: RequestInput,
    asker: Asker,
    lineage?: Lineage,
    message?: string,
    policy?: Policy,
  ): Promise<void> {
    const { db } = this.#deps;
    const { tool, server, agent, action, args } = input;
    const { name } = agent;
    const flow = policy && (await db.flow.findUnique({ where: { id: policy.flowId }, select: { name: true } }));
    const refuser = flow && {
      flowId: policy.flowId,
      version: policy.version,
      flowNames: { [policy.flowId]: flow.name },
    };
    const details: DecisionDetails = { ...refuser, server, agent: agent.slug, action, args, matched: [], message };
    await recordAudit(db, {
      actor: 'agentId' in asker ? { kind: 'agent-key', id: asker.agentId, name } : { kind: 'system', name },
      action: 'request.decided',
      subject: tool,
      outcome: 'deny',
      userId: lineage?.user,
      details,
    });
  }

  async #loadPolicy(): Promise<Policy | undefined> {
    const { flows, programs } = this.#deps;
    const active = await flows.entryPolicy();
    this.#policy = active && {
      flowId: active.flowId,
      version: active.number,
      program: await programs.of(active),
      trigger: active.document.steps.find(isRequestTrigger)?.id,
    };
    return this.#policy;
  }

  async #read(id: string): Promise<Decision> {
    const events = (await this.#deps.runs.log(id)).map(({ event }) => event);
    return events.length > 0 ? decisionIn(id, events) : notFound('request');
  }
}
