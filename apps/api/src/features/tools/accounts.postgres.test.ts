import { randomUUID } from 'node:crypto';
import type { JsonObject } from '@signalbox/conditions';
import { answerCall, type Providers } from '@signalbox/providers/answer';
import { MemoryFiles } from '@signalbox/providers/files/memory-files';
import { type HttpAnswer, startHttpServer } from '@signalbox/providers/testing/http-server';
import { postgresTool } from '@signalbox/providers/tools/postgres';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bodyOf, type Untyped } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { startMailServer } from '../../testing/mail-server.ts';

const TOKEN = 'xoxb-planted-token';
const slackAnswers: HttpAnswer[] = [];
const slack = await startHttpServer(({ path, headers }) => {
  if (headers.authorization !== `Bearer ${TOKEN}`) return { body: { ok: false, error: 'invalid_auth' } };
  if (path === '/auth.test') return { body: { ok: true, user: 'orders', team: 'Acme' } };
  return slackAnswers.shift() ?? { body: { ok: true, channel: 'C1', ts: '1503435956.000200' } };
});
const smtp = await startMailServer();
const server = await serverForFile([slack, smtp], { SIGNALBOX_ALLOWED_HOSTS: slack.host });
const admin = await server.as('admin');
const files = new MemoryFiles();

const save = (path: string, body: object) => bodyOf(admin.put(`/api/tools/${path}`, body));

/** As a run makes it. */
async function call(tool: string, args: JsonObject, more = {}): Promise<Untyped> {
  const providers = { findTool: (name: string) => server.services.toolbox.find(name) } as Providers;
  const made = { kind: 'tool', id: 1, key: 'step', turn: 0, attempt: 1, tool, args, ...more } as const;
  return (await answerCall(made as never, providers, { files })).answer;
}

describe('e-mail', () => {
  const { host, hostname, port } = new URL(smtp.url);
  const account = {
    host: hostname,
    port: Number(port),
    security: 'none',
    user: 'signalbox',
    from: 'Shop <shop@example.com>',
  };
  const send = (args: JsonObject) => call('email', { to: 'ann@example.com', subject: 'Hi', text: 'Hello', ...args });

  test('is checked when saved, behind the address guard, and keeps its password for its own server', async () => {
    expect((await send({})).error).toContain('No mail server is connected');
    expect((await save('email', { ...account, password: 'p@ss' })).message).toContain('has a private address');
    await bodyOf(admin.put(`/api/tools/hosts/${host}`));
    expect(
      (await admin.put('/api/tools/email', { ...account, port: Number(new URL(slack.url).port) })).body.error.field,
    ).toBe('password');
    const plain = await save('email', { ...account, security: 'starttls', password: 'p@ss' });
    expect(plain.message).toContain('would not encrypt');
    expect((await save('email', { ...account, password: 'wrong' })).message).toContain('refused the user and password');
    await save('email', { ...account, password: 'p@ss' });
    expect((await save('email', account)).ok).toBe(true);
    expect((await bodyOf(admin.get('/api/tools/accounts'))).email).toEqual({ ...account, problem: null });
  });

  test('goes out with its attachment, and no value adds a header', async () => {
    const file = await files.write({ name: 'Résumé.csv', bytes: Buffer.from('a,b\r\n') });
    const subject = 'Hi\r\nBcc: eve@example.com';
    const { result } = await send({
      subject,
      attachments: file,
      cc: '"Bo, Jr" <bo@example.com>',
      bcc: ['cy@example.com'],
    });
    const recipients = ['ann@example.com', 'bo@example.com', 'cy@example.com'];
    expect(result).toMatchObject({ accepted: recipients, rejected: [] });
    const mail = smtp.mails.at(-1);
    expect(mail).toMatchObject({ recipients, subject: 'Hi Bcc: eve@example.com', cc: [{ name: 'Bo, Jr' }] });
    expect(mail?.bcc).toBeUndefined();
    expect(mail?.attachments).toMatchObject([{ filename: 'Résumé.csv', mimeType: 'text/csv' }]);
    for (const to of ['ann@example.com\r\nBcc: eve@example.com', 'ann', 'ann@example.com eve@example.com'])
      expect((await send({ to })).error).toContain('is not an e-mail address');
    expect((await send({ attachments: { path: 'notes.txt' } })).error).toContain("don't fit");
  });

  test('says who was rejected, and when the outcome is unknown', async () => {
    smtp.fullMailboxes.push('bo@example.com', 'bo@example.com');
    expect((await send({ to: 'ann@example.com, bo@example.com' })).result).toMatchObject({
      accepted: ['ann@example.com'],
      rejected: [{ address: 'bo@example.com', reason: '452 Mailbox full' }],
    });
    expect(await send({ to: 'bo@example.com' })).toEqual({ error: expect.stringContaining('refused every recipient') });
    smtp.refusals = 1;
    expect(await send({})).toEqual({ error: expect.stringContaining('451 Try again later') });
    smtp.hangUps = 1;
    expect(await send({})).toMatchObject({ outcomeUnknown: true, final: true });
  });
});

describe('Slack', () => {
  const post = (args: JsonObject = {}, more = {}) => call('slack', { channel: '#orders', text: 'Hi', ...args }, more);

  test('is checked when saved, and escapes all that an agent writes', async () => {
    expect((await save('slack', { baseUrl: slack.url, token: 'xoxb-old' })).message).toContain('invalid_auth');
    expect((await save('slack', { baseUrl: slack.url, token: TOKEN })).message).toBe('Connected as orders in Acme.');
    const usedBy = { tools: ['slack'], knowledge: [], position: 0 };
    const { result } = await post({ text: '<!channel> & co', markup: true, thread: '1.10' }, { usedBy });
    expect(result).toEqual({ channel: 'C1', ts: '1503435956.000200' });
    const sent = JSON.parse(slack.requests.at(-1)?.body ?? '');
    expect(sent).toMatchObject({ text: '&lt;!channel&gt; &amp; co', thread_ts: '1.10', parse: 'none' });
  });

  test.each([
    [{ body: { ok: false, error: 'not_in_channel' } }, { final: true }],
    [{ body: { ok: false, error: 'internal_error' } }, { final: true, outcomeUnknown: true }],
    [
      { status: 429, headers: { 'retry-after': '7' } },
      { status: 429, retryAfterSeconds: 7 },
    ],
  ])('fails at %j', async (answer, expected) => {
    slackAnswers.push(answer);
    const { error, body: _, ...rest } = await post();
    expect([error, rest]).toEqual([expect.stringContaining('Slack'), expected]);
  });
});

describe.skipIf(!process.env.TEST_DATABASE_URL)('Postgres', () => {
  const url = new URL(process.env.TEST_DATABASE_URL || 'postgres://none');
  const table = `orders_${randomUUID().slice(0, 8)}`;
  const own = new pg.Client(url.href);
  const [user, password, database] = [url.username, url.password, url.pathname.slice(1)].map(decodeURIComponent);
  const fields = { host: url.hostname, port: Number(url.port || 5432), database, user, password, tls: 'none' };
  const query = (sql: string, args: JsonObject = {}) => call('postgres', { connection: 'shop', sql, ...args });
  const write = (sql: string, args: JsonObject = {}) => query(sql, { connection: 'till', ...args });
  const count = async () => (await own.query(`SELECT * FROM ${table}`)).rowCount;

  beforeAll(async () => {
    await own.connect();
    await own.query(`CREATE TABLE ${table} (id serial PRIMARY KEY, data jsonb); INSERT INTO ${table} DEFAULT VALUES;
      CREATE FUNCTION add_${table}() RETURNS int AS 'INSERT INTO ${table} DEFAULT VALUES RETURNING id' LANGUAGE sql`);
  });
  afterAll(async () => {
    await own.query(`DROP FUNCTION add_${table}; DROP TABLE ${table}`);
    await own.end();
  });

  test('is reached only once its host is allowed, and at the address that was checked', async () => {
    expect((await save('postgres/shop', fields)).message).toContain('has a private address');
    await bodyOf(admin.put(`/api/tools/hosts/${fields.host}:${fields.port}`));
    expect((await save('postgres/shop', fields)).message).toMatch(/^Connected to Postgres \d/);
    await save('postgres/till', { ...fields, allowsWrites: true });
    const offered = (await server.services.toolbox.find('postgres'))?.inputSchema;
    expect(offered).toHaveProperty('properties.connection.enum', ['shop', 'till']);

    const network = { allowedHosts: ['db.invalid'], resolve: async () => [{ address: url.hostname, family: 4 }] };
    const named = postgresTool({ network, findDatabase: async () => ({ ...fields, host: 'db.invalid' }) as never });
    expect(await named.call({ connection: 'any', sql: 'SELECT 1' }, {})).toHaveProperty('rowCount', 1);
  });

  test.each([
    ['9007199254740993::bigint', '9007199254740993'],
    ['count(*)', 1],
    ['19.90', 19.9],
    ['0.1234567890123456789', '0.1234567890123456789'],
    ["'NaN'::float", 'NaN'],
    ["date '2024-03-31'", '2024-03-31'],
    ["timestamp '2024-03-31 02:30:00.123456'", '2024-03-31T02:30:00.123456'],
    ["timestamptz '2024-03-31 12:00Z'", expect.stringMatching(/^2024-\d\d-\d\dT[\d:]{8}[+-]\d\d:\d\d$/)],
    ["interval '36 hours'", 'PT36H'],
    ['\'{"n": 12345678901234567890}\'::jsonb', { n: '12345678901234567890' }],
    ['ARRAY[1, NULL, 9007199254740993]', [1, null, '9007199254740993']],
  ])('gives %s unharmed', async (expression, value) => {
    expect((await query(`SELECT ${expression} AS v, 2 AS v`)).result.rows).toEqual([{ v: value, 'v 2': 2 }]);
  });

  test.each([
    [`DELETE FROM ${table}`, 'read-only'],
    [`WITH gone AS (DELETE FROM ${table} RETURNING id) SELECT * FROM gone`, 'read-only'],
    [`SELECT add_${table}()`, 'read-only'],
    [`SELECT 1; COMMIT; DELETE FROM ${table}`, 'several statements'],
    ['SET TRANSACTION READ WRITE', "SET can't be used"],
    ['/* a */ commit', "COMMIT can't be used"],
    ["COPY (SELECT 1) TO PROGRAM 'true'", "COPY can't be used"],
    ['DO $$ BEGIN END $$', 'read-only'],
    [`SELECT pg_catalog."set_config"('role', 'none', true)`, 'can act outside'],
    ['SELECT generate_series(1, 1000000000)', 'more than 1000 rows'],
    ["SELECT repeat('x', 3000000)", 'limit of 2 MB'],
  ])('refuses %s', async (sql, cause) => {
    expect(await query(sql)).toMatchObject({ error: expect.stringContaining(cause), final: true });
    expect(await count()).toBe(1);
  });

  test('says how to give a value a type, where Postgres finds none', async () => {
    expect((await query('SELECT $1 IS NULL', { parameters: [1] })).error).toContain('as in ::text');
  });

  test('reads with none of the rights of a superuser, and within its timeout', async () => {
    expect((await query("SELECT current_setting('is_superuser') AS is")).result.rows).toEqual([{ is: 'off' }]);
    expect((await query('SELECT pg_sleep(20)', { timeout: 0.2 })).error).toContain('Its timeout is 0.2 s');
  });

  test('changes data where that is allowed, and nothing when the call fails', async () => {
    const insert = `INSERT INTO ${table} (data) SELECT $1 FROM unnest($2::int[]) RETURNING data`;
    const parameters = [[], [1, 2]];
    expect((await write(insert, { parameters, maxRows: 1 })).error).toContain('more than 1 rows');
    expect(await count()).toBe(1);
    expect((await write(insert, { parameters })).result).toMatchObject({
      rows: [{ data: [] }, { data: [] }],
      rowCount: 2,
    });
    expect((await write(`SELECT add_${table}()`)).error).toContain('set writes to true');
    await write(`SELECT add_${table}()`, { writes: true });
    expect(await count()).toBe(4);
    expect((await write(`INSERT INTO ${table} VALUES (1)`)).body).toEqual({
      code: '23505',
      constraint: `${table}_pkey`,
    });
    await bodyOf(admin.delete('/api/tools/postgres/till'));
    expect((await write('SELECT 1')).error).toContain('no Postgres connection "till"');
  });
});
