import type { Review, ReviewFilter, ReviewLine, ReviewPage, ReviewState } from '@signalbox/contracts/reviews';
import type { SignedIn } from '../../platform/access/caller.ts';
import { visibleRuns } from '../../platform/access/visible-flows.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { Brief } from './brief.ts';
import { deliveryOf } from './delivery.ts';

const PAGE = 50;
const WITH_FLOW = {
  run: { select: { source: true, startedBy: true, flow: { select: { id: true, name: true } } } },
} as const;
const LARGE = { subject: true, values: true } as const;

type LineRow = Prisma.ReviewGetPayload<{ include: typeof WITH_FLOW; omit: typeof LARGE }>;

export async function listReviews(db: Db, person: SignedIn, { show, cursor }: ReviewFilter): Promise<ReviewPage> {
  const theirs =
    person.role === 'admin' ? {} : { reviewers: { has: person.email.toLowerCase() }, run: visibleRuns(person) };
  const isPending = show === 'pending';
  const rows = await db.review.findMany({
    where: {
      ...theirs,
      status: isPending ? 'pending' : { not: 'pending' },
      id: isPending ? { gt: cursor } : { lt: cursor },
    },
    include: WITH_FLOW,
    omit: LARGE,
    orderBy: { id: isPending ? 'asc' : 'desc' },
    take: PAGE + 1,
  });
  const reviews = rows.slice(0, PAGE).map(lineOf);
  const pending = await db.review.count({ where: { ...theirs, status: 'pending' } });
  return { reviews, pending, next: rows.length > PAGE ? (reviews.at(-1)?.id ?? null) : null };
}

/** Only for those who were asked, and for admins. */
export async function readReview(db: Db, person: SignedIn, id: string): Promise<Review> {
  const row = (await db.review.findUnique({ where: { id }, include: WITH_FLOW })) ?? notFound('review');
  const { runId, reviewers, comment } = row;
  if (person.role !== 'admin' && !reviewers.includes(person.email.toLowerCase())) {
    throw new ApiError(403, 'This review is for other people. Only those who were asked, and admins, can open it.');
  }
  const {
    details = null,
    fields = {},
    defaults = {},
    ...subject
  }: Omit<Brief, 'title' | 'agent'> = JSON.parse(row.subject);
  const form = { details, fields, defaults, values: row.values === null ? null : JSON.parse(row.values) };
  const { source, startedBy, flow } = row.run;
  const isRequest = source === 'request';
  const delivery = isRequest && row.status === 'approved' ? await deliveryOf(db, runId) : null;
  return {
    ...lineOf(row),
    ...subject,
    ...form,
    runId,
    flowId: flow.id,
    isRequest,
    startedBy,
    reviewers,
    comment,
    delivery,
  };
}

function lineOf({ id, title, agent, run, status, createdAt, dueAt, decidedAt, decidedBy }: LineRow): ReviewLine {
  return {
    id,
    title,
    agent: run.source === 'request' ? agent : null,
    flowName: run.flow.name,
    status: status as ReviewState,
    createdAt: createdAt.toISOString(),
    dueAt: dueAt?.toISOString() ?? null,
    decidedAt: decidedAt?.toISOString() ?? null,
    decidedBy,
  };
}
