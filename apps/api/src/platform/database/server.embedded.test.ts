import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../app/server.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { createInstallation } from '../../testing/installation.ts';
import { POSTGRES_MAJOR } from './embedded-files.ts';

const server = await serverForFile();
const { pool } = server.services.database;

test('the process answers while a query is at work', async () => {
  const client = await pool.connect();
  onTestFinished(() => client.release());
  const signal = join(server.services.settings.dataFolder, 'postgres', 'answered');
  const working = new Promise((resolve) => client.once('notice', resolve));
  // It ends only when the file appears, and fails if a minute passes first.
  const query = client.query(`do $$ begin
    raise warning 'at work';
    while pg_stat_file('answered', true) is null loop
      assert clock_timestamp() < now() + interval '1 minute';
    end loop;
  end $$`);
  await working;
  expect((await server.nobody.get('/api/health')).status).toBe(200);
  await writeFile(signal, '');
  await query;
});

describe('statements that wait together', () => {
  const add = (name: string) =>
    pool.query('insert into facts (name, value) values ($1, $1) returning pg_current_xact_id()::text as tx', [name]);

  test('share commits', async () => {
    const results = await Promise.all(Array.from({ length: 200 }, (_, n) => add(`shared ${n}`)));
    expect(new Set(results.map(({ rows }) => rows[0].tx)).size).toBeLessThan(200);
    expect(await server.services.db.fact.count({ where: { name: { startsWith: 'shared' } } })).toBe(200);
  });

  test('fail alone, and take effect once', async () => {
    const append = () => pool.query(`update facts set value = value || '+' where name = 'a'`);
    const outcomes = await Promise.allSettled([add('a'), append(), add('a'), pool.query('nonsense'), append()]);
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual([undefined, undefined, '23505', '42601', undefined]);
    expect((await server.services.db.fact.findUnique({ where: { name: 'a' } })).value).toBe('a++');
  });
});

describe('the start', async () => {
  const { env, remove } = await createInstallation(null);
  afterAll(remove);
  const versionFile = join(env.SIGNALBOX_DATA, 'postgres/PG_VERSION');
  const refusal = () => startServer(env).catch((error) => `${error.name}: ${error.message}`);

  test('knows which Postgres is embedded', async () => {
    expect(await readFile(versionFile, 'utf8')).toBe(`${POSTGRES_MAJOR}\n`);
  });

  test('refuses the folder of another Postgres, or one that names none, and leaves it alone', async () => {
    await writeFile(versionFile, '17\n');
    expect(await refusal()).toMatch(
      /^StartupError: .* made by Postgres 17, .* embeds Postgres 19\. Run "signalbox backup"/,
    );
    expect(await readFile(versionFile, 'utf8')).toBe('17\n');
    await rm(versionFile);
    expect(await refusal()).toMatch(/^StartupError: .* is damaged: its PG_VERSION file/);
  });

  test('says in one line that a damaged folder does not open', async () => {
    await writeFile(versionFile, `${POSTGRES_MAJOR}\n`);
    await writeFile(join(env.SIGNALBOX_DATA, 'postgres/global/pg_control'), 'damaged');
    expect(await refusal()).toMatch(/^StartupError: The database in \S+ can't be opened: .{0,200}pg_control.{0,200}$/);
  });

  test.each([
    ['', 'is empty'],
    [' \n', 'is empty'],
    ['too short\n', 'is shorter than 32 characters'],
  ])('refuses a secret.key of %j', async (text, fault) => {
    const file = join(env.SIGNALBOX_DATA, 'secret.key');
    await writeFile(file, text);
    expect(await refusal()).toContain(`StartupError: ${file} ${fault}.`);
    expect(await readFile(file, 'utf8')).toBe(text);
  });
});
