import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../features/operations/backup.ts';
import { ACCESS_TABLE } from '../../testing/access-table.ts';
import { bodyOf } from '../../testing/client.ts';
import { createInstallation } from '../../testing/installation.ts';
import { spawnSignalbox } from '../../testing/process.ts';
import { flowOf, post, task } from '../../testing/runs.ts';
import { PASSWORD, Visitors } from '../../testing/visitors.ts';

const SECRET = 'planted-7f3a9c1e5b';

test('a planted secret is in no answer, event, export, backup or log, even when servers echo it', async () => {
  const model = await startModelServer(({ headers }) => ({
    status: 401,
    message: `Bad key: ${headers.authorization}`,
  }));
  const web = await startHttpServer(({ path, headers }) => ({
    status: path === '/echo' ? 200 : 400,
    body: { headers, error: { code: 190, message: `Bad token: ${headers.authorization}` } },
  }));
  const mcp = await startMcpServer({ echo: { run: (_args, { headers }) => `Sent: ${headers.authorization}` } });
  const installation = await createInstallation();
  const signalbox = spawnSignalbox(['serve'], {
    ...installation.env,
    LOG_LEVEL: 'debug',
    SIGNALBOX_ALLOWED_HOSTS: '127.0.0.1',
  });
  onTestFinished(async () => {
    await signalbox.stop('SIGKILL');
    await Promise.all([model.close(), web.close(), mcp.close(), installation.remove()]);
  });
  const visitors = new Visitors();
  visitors.url = await signalbox.ready;
  const admin = await visitors.as('admin');
  const seen = new Map<string, string>();
  const keep = async (method: string, path: string, body?: object) => {
    const answer = admin.send(method, path, body);
    seen.set(`${method} ${path}`, (await answer).text);
    return bodyOf(answer);
  };

  await keep('PUT', '/api/models/settings', {
    baseUrl: model.url,
    apiKey: `${SECRET}-model`,
    defaultModel: 'main-model',
    timeoutSeconds: 30,
  });
  await keep('PUT', '/api/tools/credentials/shop', {
    kind: 'bearer',
    host: web.host,
    label: '',
    secret: `${SECRET}-http`,
  });
  await keep('PUT', '/api/tools/whatsapp', { baseUrl: web.url, phoneNumberId: '1', accessToken: `${SECRET}-whatsapp` });
  await keep('PUT', '/api/tools/whatsapp/webhook', { appSecret: `${SECRET}-meta`, flowId: null });
  await keep('GET', '/api/tools/whatsapp/webhook');
  await keep('PUT', '/api/tools/slack', { baseUrl: web.url, token: `${SECRET}-slack` });
  // That name is not allowed, so these two checks fail at once.
  const account = { host: 'localhost', port: Number(new URL(web.url).port), user: 'shop', password: SECRET };
  await keep('PUT', '/api/tools/email', { ...account, from: 'shop@example.com' });
  await keep('PUT', '/api/tools/postgres/shop', { ...account, database: 'shop' });
  await keep('POST', '/api/tools/servers', {
    ...{ slug: 'shop', name: 'Shop', address: { transport: 'http', url: mcp.url } },
    secrets: { Authorization: `Bearer ${SECRET}-mcp` },
  });
  const flow = await visitors.publish(
    flowOf([
      { id: 'hook', type: 'trigger', kind: 'webhook' },
      task('think'),
      post('echo', `${web.url}/echo`, { auth: 'shop' }),
      post('fail', `${web.url}/fail`, { auth: 'shop' }),
      { id: 'mcp', type: 'action', tool: 'shop.echo', args: {} },
      { id: 'message', type: 'action', tool: 'whatsapp', args: { to: '+15550100', text: 'Hello' } },
    ]),
  );
  const { key } = await bodyOf(admin.post('/api/keys', { name: 'Key' }));
  const agent = await bodyOf(admin.post('/api/gateway/agents', { slug: 'shop', name: 'Agent' }));
  const hook = await bodyOf(admin.post(`/api/flows/${flow.id}/webhook-secret`, { step: 'hook' }));
  const run = await bodyOf(visitors.withKey(hook.secret).post(`${hook.path}?wait=50`, {}));
  await visitors.nobody.post(`${hook.path}/${hook.secret}?wait=50&again=${hook.secret}`, {}, { referer: hook.secret });
  await keep('PUT', `/api/flows/${flow.id}/signing-secret`, {
    step: 'hook',
    signature: 'github',
    secret: `${SECRET}-sign`,
  });
  await visitors.withKey(key).get('/api/flows');
  await visitors.withKey(agent.key).post('/api/decisions', { tool: 'echo' });
  await keep('POST', '/api/tools/test', { tool: 'shop.echo', args: {} });

  const sent = JSON.stringify([model.requests, web.requests, mcp.calls]);
  for (const kind of ['model', 'http', 'whatsapp', 'slack', 'mcp']) expect(sent).toContain(`${SECRET}-${kind}`);

  const feed = await admin.socket(`/api/runs/${run.id}/feed`);
  await feed.closed;
  seen.set('the feed', JSON.stringify(feed.messages));
  expect(seen.get('the feed')).toContain('Sent: ');
  for (const route of ACCESS_TABLE.flatMap(({ routes }) => routes).filter((route) => route.startsWith('GET'))) {
    const path = route.slice(4).replace(':runId', run.id).replace(':id', flow.id).replace(':number', '1');
    seen.set(route, (await admin.get(path)).text);
  }
  await signalbox.stop();
  seen.set('the log', signalbox.output());
  expect(signalbox.output()).toContain(`"runId":"${run.id}"`);
  const backup = join(installation.env.SIGNALBOX_DATA, 'backup.gz');
  await backUp(installation.env, backup);
  seen.set('the backup', gunzipSync(await readFile(backup)).toString());

  const secrets = [SECRET, PASSWORD, key, agent.key, hook.secret, admin.headers.cookie.split('=')[1]];
  const leaks = [...seen].flatMap(([where, text]) =>
    secrets.filter((secret) => text.includes(secret)).map((secret) => `${secret} in ${where}`),
  );
  expect(leaks).toEqual([]);
});
