import type { Transaction } from '../database/database.ts';
import type { Prisma } from '../database/generated/client.ts';
import { storable } from '../database/storable.ts';

export interface Actor {
  kind: 'person' | 'api-key' | 'agent-key' | 'system';
  id?: string;
  name: string;
  email?: string;
}

export const SIGNALBOX: Actor = { kind: 'system', name: 'Signalbox' };

export interface AuditEntry {
  actor: Actor;
  /** A noun and what happened to it, such as `flow.published` or `request.decided`. */
  action: `${string}.${string}`;
  /** What was acted on, as people know it: a flow's name, an e-mail address, a tool. */
  subject: string;
  subjectId?: string;
  outcome?: string;
  /** The user whose data it holds, where its subject is no run of theirs. */
  userId?: string;
  /** Any JSON, but never a secret. */
  details?: object;
}

/** Pass the transaction that makes the change, so that neither is stored without the other. */
export async function recordAudit(db: Transaction, entry: AuditEntry): Promise<void> {
  await db.auditEntry.createMany({ data: auditRowOf(entry) });
}

export function auditRowOf({ actor, subject, details = {}, ...rest }: AuditEntry): Prisma.AuditEntryCreateManyInput {
  return {
    ...rest,
    actorKind: actor.kind,
    actorId: actor.id,
    actorName: storable(actor.name),
    actorEmail: actor.email,
    subject: storable(subject),
    details: JSON.stringify(details),
  };
}
