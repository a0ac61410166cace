import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Templates } from '@signalbox/contracts/flows';
import { readFlow } from '@signalbox/graph';
import { errorsOf } from '@signalbox/lint';
import { installedPath } from '../../installed-path.ts';
import { SIGNALBOX } from '../../platform/audit/audit.ts';
import { addExampleBaseFor } from '../knowledge/example-base.ts';
import type { FlowDeps } from './deps.ts';
import { createFlow } from './drafts.ts';
import { callsOf } from './facts.ts';
import { slugOfFile } from './slugs.ts';
import { addVersion } from './versions.ts';

/** From the simplest on, which is how they are listed. Any other comes last. */
const ORDER = [
  'contract-risk',
  'editorial-loop',
  'booking-support',
  'booking-support-route',
  'morning-digest',
  'order-sync',
  'invoice-check',
  'order-status-line',
  'support-chat',
  'triage-team',
  'weekly-report',
  'refund-policy',
];

const rankOf = (name: string): number => ORDER.indexOf(slugOfFile(name)) + 1 || ORDER.length + 1;

export async function readExamples(): Promise<Templates['templates']> {
  const folder = installedPath('examples');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.yaml')).sort((a, b) => rankOf(a) - rankOf(b));
  return Promise.all(
    names.map(async (name) => ({
      slug: slugOfFile(name),
      document: readFlow(await readFile(join(folder, name), 'utf8')),
    })),
  );
}

/** Once in an installation's life, so that an example that was deleted stays deleted. */
export async function seedExamples(deps: FlowDeps): Promise<void> {
  const seeded = await deps.db.$transaction(async (tx) => {
    const { count } = await tx.fact.createMany({ data: { name: 'examples', value: 'seeded' }, skipDuplicates: true });
    if (count === 0) return [];
    const examples = await readExamples();
    const called = new Set(examples.flatMap(({ document }) => callsOf(document)));
    // The list shows the last changed first.
    for (const { slug, document } of examples.reverse()) {
      const row = await createFlow(tx, document, null, { slug });
      if (errorsOf(document).length > 0) continue;
      const { version } = await addVersion(tx, row, document, null, 'The example as it ships');
      // A preview calls published flows only. The rest stay unpublished, so that nothing starts by itself.
      if (called.has(slug))
        await tx.flow.updateMany({ where: { id: row.id }, data: { publishedVersion: version.number } });
    }
    return examples.map(({ document }) => document);
  });
  await addExampleBaseFor(deps, seeded, SIGNALBOX);
}
