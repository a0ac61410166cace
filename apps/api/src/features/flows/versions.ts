import type { Saved } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';
import { triggersOfKind } from '@signalbox/graph';
import { errorsOf } from '@signalbox/lint';
import type { SignedIn } from '../../platform/access/caller.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { holdDraft, whyNotRename } from './drafts.ts';
import { callsOf, draftColumnsOf, nameOf } from './facts.ts';
import { type FlowRow, holdFlow, summaryOf, versionSummaryOf, WITHOUT_DRAFT } from './summary.ts';

const omit = { document: true } as const;

/** For a version that leaves the draft as it is. It is no way round the rule on who renames a live policy. */
export async function holdForVersion(tx: Transaction, id: string, by: SignedIn, document: Flow): Promise<FlowRow> {
  const row = await holdFlow(tx, id);
  const refusal = nameOf(document) === row.name ? undefined : await whyNotRename(tx, row, by);
  if (refusal) throw new ApiError(403, refusal, { field: 'name' });
  return row;
}

/** Before a file replaces the draft: gives a version that holds it. A draft with errors can't be one. */
export async function keepDraft(tx: Transaction, row: FlowRow, note: string): Promise<number | undefined> {
  if (row.latestVersion && row.draftHash === row.latestHash) return row.latestVersion;
  const draft = await holdDraft(tx, row.id);
  if (errorsOf(draft).length > 0) return undefined;
  return (await addVersion(tx, row, draft, row.updatedBy, note)).version.number;
}

/** Makes a version of `document`, unless the latest version is the same and there is no new note. */
export async function addVersion(
  tx: Transaction,
  row: FlowRow,
  document: Flow,
  by: string | null,
  note = '',
): Promise<Saved> {
  const flowId = row.id;
  const { draft: text, draftHash: hash, triggers } = draftColumnsOf(document);
  if (row.latestVersion && hash === row.latestHash) {
    const where = { flowId_number: { flowId, number: row.latestVersion } };
    const latest = await tx.flowVersion.findUniqueOrThrow({ where, omit });
    if (!note || storable(note) === latest.note) return { flow: summaryOf(row), version: versionSummaryOf(latest) };
  }
  const number = (row.latestVersion ?? 0) + 1;
  const version = await tx.flowVersion.create({
    data: {
      flowId,
      number,
      document: text,
      isPolicy: triggers.includes('request'),
      watchesFailures: triggersOfKind(document, 'failure').length > 0,
      calls: callsOf(document),
      note: storable(note),
      createdBy: by,
    },
    omit,
  });
  const data = { latestVersion: number, latestHash: hash };
  const flow = await tx.flow.update({ where: { id: flowId }, data, omit: WITHOUT_DRAFT });
  return { flow: summaryOf(flow), version: versionSummaryOf(version) };
}
