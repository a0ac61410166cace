import { FLOW_TOOLS_PATH } from '@signalbox/contracts/triggers';
import type { Db } from '../../platform/database/database.ts';
import { isRunId } from '../../runtime/log/run-id.ts';

const ROUTE = /\/api\/(?<kind>hooks|flows|chats|public\/chat)\/(?<id>[\w-]+)\//;

/** Whether a URL starts or moves a run of this installation. It goes by the ids in the path, as hosts have many names. */
export async function isOwnRoute(db: Db, { pathname }: URL): Promise<boolean> {
  // It has no id to go by. Another installation learns no more than it does from the idempotency key.
  if (pathname.endsWith(FLOW_TOOLS_PATH)) return true;
  const { kind, id } = ROUTE.exec(pathname)?.groups ?? {};
  if (!id) return false;
  if (kind === 'chats') return isRunId(id) && (await db.run.count({ where: { id } })) > 0;
  if (kind === 'public/chat') return (await db.publicChat.count({ where: { token: id } })) > 0;
  return (await db.flow.count({ where: { id } })) > 0;
}
