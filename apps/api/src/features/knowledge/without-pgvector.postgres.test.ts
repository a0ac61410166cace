import { join } from 'node:path';
import { startEmbeddingServer } from '@signalbox/providers/testing/embedding-server';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../app/server.ts';
import { bodyOf } from '../../testing/client.ts';
import { createInstallation, postgresUrl } from '../../testing/installation.ts';
import { PASSWORD, Visitors } from '../../testing/visitors.ts';
import { backUp } from '../operations/backup.ts';
import { restore } from '../operations/restore.ts';

/** The address of the same database for a plain user, who has no pgvector even where the server does. */
async function asPlainUser(databaseUrl: string): Promise<string> {
  const url = new URL(databaseUrl);
  const name = url.pathname.slice(1);
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(`create role ${name} login password 'test'; alter database ${name} owner to ${name}`);
  await client.end();
  return Object.assign(url, { username: name, password: 'test' }).href;
}

test.skipIf(!postgresUrl)(
  'a backup with embeddings opens without pgvector, searches by words, and keeps them',
  async () => {
    const [provider, source, target] = [
      await startEmbeddingServer(),
      await createInstallation(null),
      await createInstallation(),
    ];
    onTestFinished(async () => void (await Promise.all([provider.close(), source.remove(), target.remove()])));
    const visitors = new Visitors();
    const model = { provider: 'main', model: 'topics' };

    const embedded = await startServer({ ...source.env, OPENAI_BASE_URL: provider.url });
    visitors.url = embedded.url;
    const admin = await visitors.as('admin');
    await bodyOf(admin.post('/api/knowledge', { slug: 'hotel', name: 'Hotel' }));
    await bodyOf(admin.post('/api/knowledge/hotel/files?name=a.md', new Blob(['Refunds take five days.'])));
    await bodyOf(admin.put('/api/indexing/model', model));
    const stored = ({ services }: typeof embedded) => services.db.embedding.findMany({ include: { signs: true } });
    await expect.poll(() => stored(embedded), { timeout: 30_000 }).toHaveLength(1);
    const embeddings = await stored(embedded);
    await embedded.stop();

    const file = join(source.env.SIGNALBOX_DATA, 'backup.gz');
    await backUp(source.env, file);
    const env = {
      ...target.env,
      DATABASE_URL: await asPlainUser(target.env.DATABASE_URL ?? ''),
      OPENAI_BASE_URL: provider.url,
    };
    await restore(env, file);
    provider.requests.length = 0;
    const server = await startServer(env);
    onTestFinished(() => server.stop());
    visitors.url = server.url;
    await bodyOf(admin.post('/api/session', { email: 'admin@example.com', password: PASSWORD }));
    await bodyOf(admin.post('/api/knowledge/hotel/files?name=b.md', new Blob(['Dogs are welcome.'])));

    expect(await bodyOf(admin.get('/api/indexing'))).toEqual({
      pgvector: expect.stringMatching(/missing|denied/),
      embeddingModel: model,
      bases: [{ slug: 'hotel', passages: 2, indexed: 2 }],
    });
    expect(await bodyOf(admin.get('/api/knowledge/hotel/search?query=refund'))).toMatchObject({
      passages: [{ file: 'a.md' }],
      notice: 'It searched by words alone. The database lacks pgvector.',
    });
    expect((await admin.put('/api/indexing/model', model)).status).toBe(409);
    expect(await stored(server)).toEqual(embeddings);
    expect(provider.requests).toEqual([]);
  },
);
