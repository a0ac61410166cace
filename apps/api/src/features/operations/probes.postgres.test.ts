import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../app/server.ts';
import { createInstallation } from '../../testing/installation.ts';
import { findPostgres, startPostgres } from '../../testing/postgres.ts';
import { TestServer } from '../../testing/test-server.ts';

test.skipIf(!findPostgres())(
  'with the database down the server is alive, says it is not ready, and recovers',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const installation = await createInstallation(postgres.url);
    const server = new TestServer(installation, await startServer({ ...installation.env, LOG_LEVEL: 'silent' }));
    onTestFinished(() => server.stop());
    const admin = await server.as('admin');
    const prometheus = await server.withApiKey();
    const statuses = () =>
      Promise.all(['health', 'ready', 'flows'].map(async (path) => (await admin.get(`/api/${path}`)).status));
    expect(await statuses()).toEqual([200, 200, 200]);

    await postgres.stop();
    expect(await statuses()).toEqual([200, 503, 503]);
    expect((await admin.delete('/api/session')).status).toBe(503);

    await postgres.start();
    await expect.poll(statuses, { timeout: 30_000 }).toEqual([200, 200, 200]);
    const { rows } = await server.services.database.pool.query('show idle_in_transaction_session_timeout');
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: '1min' }]);
    const { text, headers } = await prometheus.get('/api/metrics');
    expect(headers.get('content-type')).toContain('text/plain');
    expect(text).toContain(
      'signalbox_http_request_duration_seconds_count{method="GET",route="/api/health",status="200"}',
    );
    expect(text).toMatch(/_count\{method="GET",route="\/api\/ready",status="503"\} \d/);
  },
);
