import { hasRole } from '@signalbox/contracts/accounts';
import { checkFlow, UnreadableError } from '@signalbox/graph';
import type { SignedIn } from '../../platform/access/caller.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { storeDraft, whyNotRename } from '../flows/drafts.ts';
import { type DraftColumns, draftColumnsOf, nameOf } from '../flows/facts.ts';
import type { FlowRow } from '../flows/summary.ts';
import type { StoredDocument } from './stored-document.ts';

/** An update of which nothing may be kept. The message is for its sender. */
export class RefusedError extends Error {
  override name = 'RefusedError';
}

/** Merges an editor's update and stores it with the draft that it makes. If a part was taken back, gives why. */
export async function admitUpdate(
  tx: Transaction,
  flow: FlowRow,
  stored: StoredDocument,
  { update, by }: { update: Uint8Array; by: SignedIn },
): Promise<string | undefined> {
  const before = stored.document.flow;
  const fields = merge(stored, update);
  if (!hasRole(by.role, 'developer') && [...fields].some((field) => field !== 'tests')) {
    throw new RefusedError('A Tester can change tests and nothing else, so your latest edits were not kept.');
  }
  let columns = stored.document.flow === before ? undefined : columnsOf(stored);
  // The name alone is put back, as the rest may be an hour's work offline.
  const reverted = nameOf(stored.document.flow) === flow.name ? undefined : await whyNotRename(tx, flow, by);
  if (reverted) {
    stored.write({ ...stored.document.flow, name: before.name });
    columns = columnsOf(stored);
  }
  const { draftHash } = columns ? await storeDraft(tx, flow, { by }, columns) : flow;
  await stored.store(tx, draftHash);
  return reverted;
}

function merge(stored: StoredDocument, update: Uint8Array): Set<string> {
  try {
    const fields = stored.receive(update);
    // Otherwise it would take effect later, unchecked, along with someone else's.
    if (stored.document.isComplete && typeof stored.document.flow.name === 'string') return fields;
  } catch {
    // Whatever is wrong with the bytes, the answer is the same.
  }
  throw new RefusedError("Your latest edits don't fit the server's draft, so they were not kept.");
}

function columnsOf({ document }: StoredDocument): DraftColumns {
  try {
    return draftColumnsOf(checkFlow(document.flow));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new RefusedError(`Your latest edits were not kept. ${error.message}`);
  }
}
