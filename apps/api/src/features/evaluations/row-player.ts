import { type EvaluationPlan, type RowResult, runRow } from '@signalbox/engine/evaluations';
import { type Flow, KNOWLEDGE_TOOL, type Variables } from '@signalbox/graph';
import { LRUCache } from 'lru-cache';
import { isMissingRow } from '../../platform/database/faults.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { despiteOutage } from '../../runtime/log/outage.ts';
import type { Program } from '../../runtime/programs/programs.ts';
import type { ClaimedRow } from './claims.ts';
import type { EvaluationDeps } from './deps.ts';
import type { FrozenPlan } from './prepare.ts';
import { type FrozenVariant, programOf } from './variants.ts';
import { CannotGoOn, worldOf } from './world.ts';

/** After this many, the row is taken for the cause of the crashes. */
const MOST_CLAIMS = 3;

interface Setup {
  flowId: string;
  plan: EvaluationPlan;
  env: Variables;
  variants: { program: Program; model?: string }[];
}

/** Gives the result of a row that is claimed. */
export class RowPlayer {
  readonly #deps: EvaluationDeps;
  /** An evaluation never changes, so its flows are compiled once. */
  readonly #setups = new LRUCache<string, Setup>({
    max: 8,
    ttl: 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (id) => this.#readSetup(id),
  });

  constructor(deps: EvaluationDeps) {
    this.#deps = deps;
  }

  /** Rejects only with a `CannotGoOn`, or once `signal` aborts. */
  async play(claimed: ClaimedRow, signal: AbortSignal): Promise<RowResult> {
    const { evaluationId } = claimed;
    if (claimed.hasActed)
      return notRun(
        'It was broken off after it had really called a tool, so it was not run again. Check what that did.',
      );
    if (claimed.claims > MOST_CLAIMS) return notRun(`The server stopped ${MOST_CLAIMS} times while it ran this row.`);
    try {
      const { flowId, plan, env, variants } = await despiteOutage(() => this.#setups.forceFetch(evaluationId), signal);
      const { program, model } = variants[claimed.variant] as Setup['variants'][number];
      const world = { ...worldOf(this.#deps, { flowId, program, claimed }, signal), env };
      return (await runRow({ flow: program.compiled, model }, JSON.parse(claimed.row), plan, world)).result;
    } catch (err) {
      if (err instanceof CannotGoOn || signal.aborted) throw err;
      if (isMissingRow(err) || err instanceof ApiError)
        throw new CannotGoOn('A flow that it calls has been deleted since it began. Start a new evaluation.');
      this.#deps.log.error({ err, evaluationId }, 'A row could not be run');
      return notRun("The server could not run this row. Its log has the cause, under this evaluation's id.");
    }
  }

  async #readSetup(id: string): Promise<Setup> {
    const { db, programs } = this.#deps;
    const stored = await db.evaluation.findUniqueOrThrow({ where: { id }, include: { dataSet: true } });
    const { flowId } = stored.dataSet;
    const draft: Flow | undefined = stored.draft === null ? undefined : JSON.parse(stored.draft);
    const variants = (JSON.parse(stored.variants) as FrozenVariant[]).map(async (frozen) => ({
      program: await programOf(programs, { flowId, draft }, frozen),
      model: frozen.model,
    }));
    const { env, ...plan }: FrozenPlan = JSON.parse(stored.plan);
    // As in a preview, a search of knowledge needs no permission: it changes nothing.
    const allowedTools = [...(plan.allowedTools ?? []), KNOWLEDGE_TOOL];
    return { flowId, plan: { ...plan, allowedTools }, env, variants: await Promise.all(variants) };
  }
}

function notRun(why: string): RowResult {
  return {
    verdict: 'not-run',
    why,
    answer: null,
    path: [],
    checks: [],
    cost: 0,
    tokens: 0,
    milliseconds: 0,
    judgeCost: 0,
  };
}
