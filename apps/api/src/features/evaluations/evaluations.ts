import { hasRole } from '@signalbox/contracts/accounts';
import type { Evaluation } from '@signalbox/contracts/evaluations';
import type { EvaluationPlan } from '@signalbox/engine/evaluations';
import type { SignedIn } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import type { Db, Transaction } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { Prepared } from './prepare.ts';
import { type FrozenVariant, variantName } from './variants.ts';

const PAGE = 20;

const LISTED = {
  omit: { draft: true },
  include: { dataSet: { select: { id: true, name: true } } },
} as const;

/** A row's values are its author's choice, so with them a tester could send a tool what the flow never would. */
export function checkMayAllow({ role }: SignedIn, allowedTools: string[] = []): void {
  if (allowedTools.length > 0 && !hasRole(role, 'developer'))
    throw new ApiError(403, 'Only a developer or an admin can let an evaluation really call a tool.');
}

/** Gives its id. Each row waits, once for each variant, for a process to take it. */
export function storeEvaluation(db: Db, actor: SignedIn, prepared: Prepared): Promise<string> {
  const { flowId, dataSet, rowIds, plan, draft } = prepared;
  const variants = prepared.variants.map(({ frozen }) => frozen);
  return db.$transaction(async (tx) => {
    const { id } = await tx.evaluation.create({
      data: {
        ...{ dataSetId: dataSet.id, status: 'running', createdBy: actor.name },
        ...{ plan: JSON.stringify(plan), variants: JSON.stringify(variants), draft: draft && JSON.stringify(draft) },
      },
      select: { id: true },
    });
    await tx.$executeRaw`
      insert into evaluation_results (id, "evaluationId", "rowId", position, variant)
      select gen_random_uuid(), ${id}::uuid, id, position, variant
      from data_rows, generate_series(0, ${variants.length - 1}::int) variant where id = any(${rowIds}::uuid[])`;
    const { step, allowedTools = [] } = plan;
    const details = { variants: variants.map(variantName), rows: rowIds.length, step, allowedTools };
    await audit(tx, actor, 'started', flowId, { id, dataSet }, details);
    return id;
  });
}

export async function readEvaluation(db: Db, flowId: string, id: string): Promise<Evaluation> {
  const [evaluation] = await findEvaluations(db, { id, dataSet: { flowId } });
  return evaluation ?? notFound('evaluation');
}

export async function listEvaluations(
  db: Db,
  flowId: string,
  cursor?: string,
): Promise<{ evaluations: Evaluation[]; next: string | null }> {
  const found = await findEvaluations(db, { id: { lt: cursor }, dataSet: { flowId } });
  const evaluations = found.slice(0, PAGE);
  return { evaluations, next: found.length > PAGE ? (evaluations.at(-1)?.id ?? null) : null };
}

/** One that has ended is left as it is. */
export async function cancelEvaluation(db: Db, actor: SignedIn, flowId: string, id: string): Promise<void> {
  const evaluation = await readEvaluation(db, flowId, id);
  await db.$transaction(async (tx) => {
    const cancelled = await tx.evaluation.updateMany({
      where: { id, status: 'running' },
      data: { status: 'cancelled' },
    });
    if (cancelled.count > 0) await audit(tx, actor, 'cancelled', flowId, evaluation);
  });
}

/** Runs the rows that have no result and, with `again`, those whose result says nothing of the answer. */
export async function resumeEvaluation(
  db: Db,
  actor: SignedIn,
  flowId: string,
  id: string,
  again = false,
): Promise<void> {
  const evaluation = await readEvaluation(db, flowId, id);
  checkMayAllow(actor, evaluation.allowedTools);
  await db.$transaction(async (tx) => {
    const resumed = await tx.evaluation.updateMany({
      where: { id, status: { not: 'running' } },
      data: { status: 'running', problem: null },
    });
    if (resumed.count === 0) return;
    if (again) {
      await tx.evaluationResult.updateMany({
        where: { evaluationId: id, verdict: { in: ['not-run', 'not-judged'] }, hasActed: false },
        data: { verdict: null, result: null, answer: null, workerId: null, claims: 0 },
      });
    }
    await audit(tx, actor, 'resumed', flowId, evaluation, { allowedTools: evaluation.allowedTools });
  });
}

export async function deleteEvaluation(db: Db, actor: SignedIn, flowId: string, id: string): Promise<void> {
  const evaluation = await readEvaluation(db, flowId, id);
  await db.$transaction(async (tx) => {
    await tx.evaluation.delete({ where: { id }, select: { id: true } });
    await audit(tx, actor, 'deleted', flowId, evaluation);
  });
}

function audit(
  tx: Transaction,
  actor: SignedIn,
  what: string,
  flowId: string,
  { id, dataSet }: Pick<Evaluation, 'id' | 'dataSet'>,
  more?: object,
): Promise<void> {
  const details = { evaluationId: id, ...more };
  return recordAudit(tx, { actor, action: `evaluation.${what}`, subject: dataSet.name, subjectId: flowId, details });
}

/** Newest first, and one more than a page. */
async function findEvaluations(db: Db, where: Prisma.EvaluationWhereInput): Promise<Evaluation[]> {
  const stored = await db.evaluation.findMany({ where, ...LISTED, orderBy: { id: 'desc' }, take: PAGE + 1 });
  const counts = await db.evaluationResult.groupBy({
    by: ['evaluationId', 'variant', 'verdict'],
    where: { evaluationId: { in: stored.map(({ id }) => id) } },
    _count: true,
  });
  return stored.map(({ id, dataSet, problem, createdBy, ...row }) => {
    const { step, checks, allowedTools = [] }: EvaluationPlan = JSON.parse(row.plan);
    const count = (variant: number, has: (verdict: string | null) => boolean): number =>
      counts
        .filter((group) => group.evaluationId === id && group.variant === variant && has(group.verdict))
        .reduce((sum, { _count }) => sum + _count, 0);
    const variants = (JSON.parse(row.variants) as FrozenVariant[]).map(({ version, model }, place) => ({
      ...{ version, model, name: variantName({ version, model }) },
      done: count(place, (verdict) => verdict !== null),
      right: count(place, (verdict) => verdict === 'right'),
    }));
    return {
      ...{ id, dataSet, status: row.status as Evaluation['status'], problem, step, checks, allowedTools },
      ...{ rows: count(0, () => true), variants, createdAt: row.createdAt.toISOString(), createdBy },
    };
  });
}
