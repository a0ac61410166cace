import { randomUUID } from 'node:crypto';
import { failuresIn } from '@signalbox/engine';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../platform/database/database.ts';
import { migrate, readMigrations } from '../../platform/database/migrations.ts';
import { inTransaction } from '../../platform/database/transaction.ts';
import { readSettings } from '../../platform/settings/settings.ts';
import { createInstallation } from '../../testing/installation.ts';

const error = { error: 'Down \0 \ud800 \\u0000' };
const exchange = (call, answer) => [
  { type: 'call-made', call: { id: 'c1', ...call } },
  { type: 'call-answered', call: 'c1', answer },
];
const judged = (firstOnly, ...answers) =>
  exchange({ kind: 'judge', firstOnly, questions: answers.map(() => ({ question: 'So?' })) }, { answers });
const failedStep = { type: 'step-finished', status: 'failed' };

/** Each log with the count that 0.1.0 stored, and the right one. */
const CASES = [
  [exchange({ kind: 'tool', usedBy: {} }, error), 0, 1],
  [exchange({ kind: 'tool', usedBy: {} }, { result: error }), 0, 0],
  [[...exchange({ kind: 'tool' }, error), failedStep], 1, 1],
  [[...exchange({ kind: 'extract' }, error), failedStep], 1, 2],
  [exchange({ kind: 'choice' }, error), 0, 1],
  [judged(false, { yes: true }, error), 0, 1],
  [judged(true, { yes: true }, error), 0, 0],
  [judged(true, { yes: false }, error), 0, 1],
] as const;

test('the upgrade counts the failures of ended runs as the engine does', async () => {
  const installation = await createInstallation();
  const { pool, close } = await connect(readSettings(installation.env));
  onTestFinished(() => close().then(installation.remove));
  const migrations = readMigrations();
  await inTransaction(pool, async (client) => {
    await client.query('create schema earlier; set local search_path = earlier');
    await migrate(client, migrations.slice(0, 2));
    await client.query('alter table runs drop constraint "runs_flowId_fkey"');
    for (const [place, [events, stored]] of CASES.entries()) {
      const id = randomUUID();
      await client.query(
        `insert into runs (id, "flowId", pins, source, trigger, chat, status, failures, flawed, "lastSeq", "turnAt", "createdAt", "finishedAt")
        values ($1, $2, '{}', 'manual', 'go', false, 'completed', $3, $3 > 0, 3, now(), now(), now())`,
        [id, place, stored],
      );
      for (const [seq, event] of events.entries()) {
        await client.query('insert into run_batches values ($1, $2, 0, $3)', [id, seq + 1, JSON.stringify([event])]);
      }
    }
    await migrate(client, migrations);
    const { rows } = await client.query('select failures, flawed from runs order by "flowId"');
    expect(rows).toEqual(CASES.map(([, , failures]) => ({ failures, flawed: failures > 0 })));
    expect(rows.map(({ failures }) => failures)).toEqual(CASES.map(([events]) => failuresIn(events)));
  });
});
