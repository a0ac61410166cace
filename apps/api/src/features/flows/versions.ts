import type { Saved } from '@signalbox/contracts/flows';
import type { Flow } from '@signalbox/graph';
import type { Transaction } from '../../platform/database/database.ts';
import { storable } from '../../platform/database/storable.ts';
import { callsOf } from './facts.ts';
import { type FlowRow, summaryOf, versionSummaryOf, WITHOUT_DRAFT } from './summary.ts';

const omit = { document: true } as const;

/** Makes a version of the draft, which is `document`, unless the latest version is the same and there is no new note. */
export async function addVersion(
  tx: Transaction,
  row: FlowRow,
  document: Flow,
  by: string | null,
  note = '',
): Promise<Saved> {
  const flowId = row.id;
  if (row.latestVersion && row.draftHash === row.latestHash) {
    const where = { flowId_number: { flowId, number: row.latestVersion } };
    const latest = await tx.flowVersion.findUniqueOrThrow({ where, omit });
    if (!note || storable(note) === latest.note) return { flow: summaryOf(row), version: versionSummaryOf(latest) };
  }
  const number = (row.latestVersion ?? 0) + 1;
  const version = await tx.flowVersion.create({
    data: {
      flowId,
      number,
      document: JSON.stringify(document),
      isPolicy: row.triggers.includes('request'),
      calls: callsOf(document),
      note: storable(note),
      createdBy: by,
    },
    omit,
  });
  const data = { latestVersion: number, latestHash: row.draftHash };
  const flow = await tx.flow.update({ where: { id: flowId }, data, omit: WITHOUT_DRAFT });
  return { flow: summaryOf(flow), version: versionSummaryOf(version) };
}
