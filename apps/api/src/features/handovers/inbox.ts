import type {
  Handover,
  HandoverFilter,
  HandoverLine,
  HandoverPage,
  HandoverState,
} from '@signalbox/contracts/handovers';
import type { SignedIn } from '../../platform/access/caller.ts';
import { visibleRuns } from '../../platform/access/visible-flows.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Prisma } from '../../platform/database/generated/client.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import { ChatReader } from '../chat/chat-reader.ts';
import { readChat, readLines } from '../chat/chat-store.ts';
import type { HandoverDeps } from './deps.ts';
import { OPEN } from './states.ts';

const PAGE = 50;
const WITH_FLOW = {
  run: { select: { startedBy: true, userId: true, flow: { select: { id: true, name: true } } } },
} as const;

type LineRow = Prisma.HandoverGetPayload<{ include: typeof WITH_FLOW; omit: { facts: true } }>;

/** Those who are named and see the flow, and admins. Whoever has a chat keeps it when their role changes. */
function openTo(person: SignedIn): Prisma.HandoverWhereInput {
  const { id, role, email } = person;
  if (role === 'admin') return {};
  return { run: visibleRuns(person), OR: [{ people: { has: email.toLowerCase() } }, { personId: id }] };
}

export async function checkAccess(db: Db, person: SignedIn, id: string): Promise<void> {
  if (await db.handover.count({ where: { id, ...openTo(person) } })) return;
  if (!(await db.handover.count({ where: { id } }))) notFound('chat');
  throw new ApiError(403, 'This chat is for other people. Only those who were asked, and admins, can open it.');
}

export function countWaiting(db: Db, person: SignedIn): Promise<number> {
  return db.handover.count({ where: { ...openTo(person), status: 'waiting' } });
}

/** The chats in which an open inbox shows each new message. */
export async function openRunsOf(db: Db, person: SignedIn): Promise<string[]> {
  const where = { ...openTo(person), status: { in: OPEN } };
  return (await db.handover.findMany({ where, select: { runId: true } })).map(({ runId }) => runId);
}

export async function listHandovers(
  deps: HandoverDeps,
  person: SignedIn,
  { show, cursor }: HandoverFilter,
): Promise<HandoverPage> {
  const isOpen = show === 'open';
  const rows = await deps.db.handover.findMany({
    where: {
      ...openTo(person),
      status: isOpen ? { in: OPEN } : { notIn: OPEN },
      id: isOpen ? { gt: cursor } : { lt: cursor },
    },
    include: WITH_FLOW,
    omit: { facts: true },
    orderBy: { id: isOpen ? 'asc' : 'desc' },
    take: PAGE + 1,
  });
  const handovers = await Promise.all(
    rows.slice(0, PAGE).map(async (row) => {
      const line = lineOf(row, person);
      return { ...line, needsReply: line.isYours && row.status === 'taken' && (await userWroteLast(deps, row.runId)) };
    }),
  );
  return { handovers, next: rows.length > PAGE ? (handovers.at(-1)?.id ?? null) : null };
}

export async function readHandover(deps: HandoverDeps, person: SignedIn, id: string): Promise<Handover> {
  const row = (await deps.db.handover.findUnique({ where: { id }, include: WITH_FLOW })) ?? notFound('chat');
  const { runId, mayReturn, run } = row;
  const { messages } = await new ChatReader(deps, { id: runId, runId }).read();
  const facts: Pick<Handover, 'input' | 'variables'> = JSON.parse(row.facts);
  return {
    ...lineOf(row, person),
    ...facts,
    runId,
    flowId: run.flow.id,
    startedBy: run.startedBy,
    user: run.userId,
    mayReturn,
    messages,
  };
}

async function userWroteLast({ database: { pool } }: HandoverDeps, runId: string): Promise<boolean> {
  const lines = (await readChat(pool, runId))?.state.lines ?? 0;
  return (await readLines(pool, runId, lines - 1, lines))[0]?.role === 'user';
}

function lineOf(row: LineRow, person: SignedIn): Omit<HandoverLine, 'needsReply'> {
  const { id, title, status, personId, personName, createdAt, dueAt, run } = row;
  return {
    ...{ id, title, personName },
    flowName: run.flow.name,
    status: status as HandoverState,
    isYours: personId === person.id,
    createdAt: createdAt.toISOString(),
    dueAt: status === 'waiting' ? (dueAt?.toISOString() ?? null) : null,
  };
}
