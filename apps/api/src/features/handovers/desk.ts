import { eventsOf, type HandoverCall, type RunEvent, scratchpadAt } from '@signalbox/engine';
import { storable } from '../../platform/database/storable.ts';
import { minutesFromNow } from '../../platform/timer/dates.ts';
import type { HandoverDesk } from '../../runtime/worker/handover-desk.ts';
import type { HandoverDeps } from './deps.ts';
import { OPEN, WITHDRAWN } from './states.ts';
import { HANDOVERS_CHANGED } from './topics.ts';

type DeskDeps = Pick<HandoverDeps, 'db' | 'pubsub'>;

const TITLE_LENGTH = 300;

export function handoverDesk(deps: DeskDeps): HandoverDesk {
  return { open: ({ id }, call, log) => open(deps, id, call, log), withdraw: (runId) => withdraw(deps, runId) };
}

/** Puts a chat in the inbox. One that is there already keeps its deadline. */
async function open({ db, pubsub }: DeskDeps, runId: string, call: HandoverCall, log: RunEvent[]): Promise<void> {
  const { execution, timeoutMinutes, mayReturn } = call;
  if (!(await db.run.count({ where: { id: runId, finishedAt: null } }))) return;
  const facts = { input: eventsOf(log, 'run-started')[0]?.input ?? {}, variables: scratchpadAt(log, execution) };
  const data = {
    ...{ runId, execution, timeoutMinutes, mayReturn },
    title: storable(call.title.slice(0, TITLE_LENGTH)),
    people: call.people.map((address) => storable(address).trim().toLowerCase()),
    facts: JSON.stringify(facts),
    dueAt: minutesFromNow(timeoutMinutes),
  };
  await db.handover.createMany({ data, skipDuplicates: true });
  pubsub.publish(HANDOVERS_CHANGED);
}

async function withdraw({ db, pubsub }: DeskDeps, runId: string): Promise<void> {
  const { count } = await db.handover.updateMany({ where: { runId, status: { in: OPEN } }, data: WITHDRAWN });
  if (count > 0) pubsub.publish(HANDOVERS_CHANGED);
}
