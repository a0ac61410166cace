import type { Transaction } from '../../platform/database/database.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { postCommand } from '../../runtime/log/commands.ts';
import { type Attachment, attach, checkTakesAttachments } from './attachments.ts';
import type { RunDeps } from './deps.ts';

export interface UserMessage {
  text: string;
  file?: Attachment;
  idempotencyKey: string | undefined;
  /** How many runs led to it. What the chat then starts counts on from there. */
  depth?: number;
  /** Runs in the transaction that stores a new message, and may refuse it. */
  onAccept?(tx: Transaction): Promise<void>;
}

/**
 * Hands a user's message to a run, unless one with the same key has been. A run's commands are kept as long as it is, so
 * they are the record of what was sent.
 */
export async function postMessage(
  deps: Pick<RunDeps, 'db' | 'programs' | 'runs'>,
  runId: string,
  { text, file, idempotencyKey, depth = 0, onAccept }: UserMessage,
  limit = Number.POSITIVE_INFINITY,
): Promise<'delivered' | 'full' | 'ended'> {
  const { db, runs } = deps;
  if (file) await checkTakesAttachments(deps, runId);
  const key = idempotencyKey && hashOf(idempotencyKey);
  const outcome = await db.$transaction(async (tx) => {
    // The lock makes copies that arrive together take turns.
    const [run] = await tx.$queryRaw<{ commandsSent: number; depth: number }[]>`
      select "commandsSent", depth from runs where id = ${runId}::uuid for no key update`;
    if (key && (await tx.runCommand.count({ where: { runId, key } }))) return 'delivered';
    if (run && run.commandsSent >= limit) return 'full';
    const command = { type: 'message-sent', text, ...(file && { file: await attach(tx, runId, file) }) } as const;
    const posted = await postCommand(tx, runId, command, key);
    if (!posted) return 'ended';
    if (run?.depth !== depth) await tx.run.updateMany({ where: { id: runId }, data: { depth } });
    await onAccept?.(tx);
    return posted;
  });
  if (typeof outcome === 'string') return outcome;
  await runs.deliver(outcome);
  return 'delivered';
}
