import { validate as isUuid } from 'uuid';
import type { Db } from '../database/database.ts';
import { notFound } from '../http/api-error.ts';
import type { Caller } from './caller.ts';
import { seesAllFlows, visibleFlows, visibleFolders, visibleRuns } from './visible-flows.ts';

interface Subject {
  /** The part of a route's address that names one. It ends with the parameter that holds the id. */
  path: string;
  /** False also where there is none. */
  isVisible(db: Db, caller: Caller, id: string): Promise<boolean | number>;
}

const isRunVisible: Subject['isVisible'] = async (db, caller, id) =>
  isUuid(id) && db.run.count({ where: { id, ...visibleRuns(caller) } });

/** All that belongs to a flow and has an address. Add a kind here, and every route under it is guarded. */
const SUBJECTS = {
  flow: {
    path: '/api/flows/:id',
    isVisible: (db, caller, id) => db.flow.count({ where: { id, ...visibleFlows(caller) } }),
  },
  folder: {
    path: '/api/folders/:id',
    isVisible: (db, caller, id) => db.folder.count({ where: { id, ...visibleFolders(caller) } }),
  },
  chat: { path: '/api/chats/:id', isVisible: isRunVisible },
  review: {
    path: '/api/reviews/:id',
    isVisible: async (db, caller, id) => isUuid(id) && db.review.count({ where: { id, run: visibleRuns(caller) } }),
  },
  'hand-over': {
    path: '/api/handovers/:id',
    isVisible: async (db, caller, id) => isUuid(id) && db.handover.count({ where: { id, run: visibleRuns(caller) } }),
  },
  replay: { path: '/api/replays/:id', isVisible: isReplayVisible },
  run: { path: '/runs/:runId', isVisible: isRunVisible },
} satisfies Record<string, Subject>;

export type SubjectKind = keyof typeof SUBJECTS;

/** What a route's address names, each with the parameter that holds its id. */
export function subjectsIn(url: string): { kind: SubjectKind; param: string }[] {
  return Object.entries(SUBJECTS)
    .filter(([, { path }]) => `${url}/`.includes(`${path}/`))
    .map(([kind, { path }]) => ({ kind: kind as SubjectKind, param: path.slice(path.lastIndexOf(':') + 1) }));
}

/** One 404 for what is hidden and what doesn't exist. Routes call it for an id that comes in a body or a query. */
export async function requireVisible(db: Db, caller: Caller, kind: SubjectKind, id: string): Promise<void> {
  if (!seesAllFlows(caller) && !(await SUBJECTS[kind].isVisible(db, caller, id))) notFound(kind);
}

/** A replay holds findings on other flows' runs. One that is deleted may have been hidden, so it counts as that. */
async function isReplayVisible(db: Db, caller: Caller, id: string): Promise<boolean> {
  const where = { id, flow: visibleFlows(caller) };
  const replay = isUuid(id) && (await db.replay.findUnique({ where, select: { tellsOf: true } }));
  if (!replay) return false;
  const { tellsOf } = replay;
  return (await db.flow.count({ where: { id: { in: tellsOf }, ...visibleFlows(caller) } })) === tellsOf.length;
}
