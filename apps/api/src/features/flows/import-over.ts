import type { FlowDetail, SlugTaken } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';
import type { SignedIn } from '../../platform/access/caller.ts';
import { visibleFlows } from '../../platform/access/visible-flows.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { FlowDeps } from './deps.ts';
import { storeDraft } from './drafts.ts';
import { draftColumnsOf } from './facts.ts';
import { holdFlow, summaryOf } from './summary.ts';
import { DRAFT_CHANGED } from './topics.ts';
import { keepDraft } from './versions.ts';

interface Import {
  slug: string;
  draft: Flow;
  ifExists: 'update' | 'ask';
  revision?: number;
}

/** Imports a file over the flow that has its slug. Nothing if there is none that the person sees. */
export async function importOver(
  { db, pubsub }: Pick<FlowDeps, 'db' | 'pubsub'>,
  by: SignedIn,
  { slug, draft, ifExists, revision }: Import,
): Promise<FlowDetail | undefined> {
  const found = await db.flow.findFirst({ where: { slug, ...visibleFlows(by) }, select: { id: true } });
  if (!found) return undefined;
  const columns = draftColumnsOf(draft);
  const updated = await db.$transaction(async (tx) => {
    const row = await holdFlow(tx, found.id);
    if (ifExists === 'ask') {
      const details: SlugTaken = { slug, name: row.name, revision: row.revision, unsaved: summaryOf(row).unsaved };
      throw new ApiError(409, `The flow "${row.name}" has this file's name.`, { code: 'slug-taken', details });
    }
    if (columns.draftHash === row.draftHash) return row;
    const kept = await keepDraft(tx, row, 'As it was before an import');
    await recordAudit(tx, {
      actor: by,
      action: 'flow.imported',
      subject: row.name,
      subjectId: row.id,
      details: { kept },
    });
    return storeDraft(tx, row, { revision, by }, columns);
  });
  pubsub.publish(DRAFT_CHANGED, { flowId: found.id });
  return { ...summaryOf(updated), draft };
}
