import { createHmac } from 'node:crypto';
import { request as httpRequest } from 'node:http';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const FORM = 'application/x-www-form-urlencoded';

const echo = (inputs = {}, trigger = {}) =>
  flowOf([{ id: 'in', type: 'trigger', kind: 'webhook', ...trigger }], {
    inputs,
    outputs: { input: '{{input}}', request: '{{request}}' },
  });
const runsOf = async (id: string) => (await bodyOf(admin.get(`/api/flows/${id}/runs`))).runs;
const send = (path: string, body?: string | Buffer | FormData, headers = {}, method = 'POST') =>
  server.nobody.send(method, path, body === undefined || body instanceof FormData ? body : new Blob([body]), headers);

async function webhook(flow = echo(), { publish = true } = {}) {
  const { id } = await (publish ? server.publish(flow) : server.createFlow(flow));
  const { path, secret } = await bodyOf(admin.post(`/api/flows/${id}/webhook-secret`, { step: 'in' }));
  const url = `${path}/${secret}`;
  const call = (body, type?: string, headers = {}) =>
    send(`${url}?wait=30`, body, { ...(type && { 'content-type': type }), ...headers });
  return { id, path, secret, url, call, inputOf: async (...args) => (await bodyOf(call(...args))).result.input };
}

describe('bodies', () => {
  test('a JSON object or a form is the input, and anything else is its body', async () => {
    const { inputOf, call } = await webhook();
    const latin = (text: string) => Buffer.from(text, 'latin1');
    const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><a>Müller</a>';
    expect(await inputOf('[1]', 'application/json')).toEqual({ body: [1] });
    expect(await inputOf('{"a":1}', 'text/json')).toEqual({ a: 1 });
    expect(await inputOf('{"a":1}', FORM)).toEqual({ a: 1 });
    expect([await inputOf('[1]', FORM), await inputOf('<a/>', FORM)]).toEqual([{ body: [1] }, { body: '<a/>' }]);
    expect(await call('<a/>', 'xml')).toMatchObject({ status: 415, text: expect.stringContaining('a media type') });
    expect(await inputOf('a=1+%C3%A9%3D&b=2&b=3', FORM)).toEqual({ a: '1 é=', b: ['2', '3'] });
    expect(await inputOf('a=%80', `${FORM}; charset=windows-1252`)).toEqual({ a: '€' });
    expect(await inputOf(latin(xml), 'application/soap+xml')).toEqual({ body: xml });
    expect(await inputOf('a: 1', 'application/x-yaml')).toEqual({ body: 'a: 1' });
    expect(await inputOf('plain')).toEqual({ body: 'plain' });
    expect(await inputOf(gzipSync('{"a":2}'), 'application/json', { 'content-encoding': 'gzip' })).toEqual({ a: 2 });
    expect(await call('a=%FC', FORM)).toMatchObject({ status: 400, text: expect.stringContaining('not UTF-8') });
    expect((await call('a', 'text/plain; charset=klingon')).status).toBe(415);
    const large = gzipSync(Buffer.alloc(2 ** 21, 32));
    expect((await call(large, 'application/json', { 'content-encoding': 'gzip' })).status).toBe(413);
  });

  test("files are stored for the run, and a form's text gets its declared type or is refused", async () => {
    const { id, inputOf, call } = await webhook(echo({ total: { type: 'number' }, body: { type: 'file' } }));
    const pdf = Buffer.from(`%PDF-\0\xff\r\n--${'x'.repeat(1_200_000)}`, 'latin1');
    const form = new FormData();
    form.append('total', '12.5');
    form.append('größe', '');
    form.append('scans', new Blob([pdf], { type: 'application/pdf' }), 'März "1".pdf');
    form.append('scans', new Blob([]), 'empty.txt');
    const input = await inputOf(form);
    const file = { name: 'März "1".pdf', type: 'application/pdf', size: pdf.length };
    expect(input).toMatchObject({ total: 12.5, größe: '', scans: [file, { name: 'empty.txt', size: 0 }] });
    const [run] = await runsOf(id);
    const chunks = [];
    for await (const chunk of (await server.services.files.openInRun(run.id, input.scans[0].id)).chunks())
      chunks.push(chunk);
    expect(Buffer.concat(chunks).equals(pdf)).toBe(true);
    expect(await inputOf(pdf, 'application/pdf')).toMatchObject({ body: { ...file, name: 'file.pdf' } });
    expect(await inputOf('a;b', 'text/csv')).toMatchObject({ body: { type: 'text/csv', size: 3 } });
    expect(await call('total=12,5', FORM)).toMatchObject({ status: 400, body: { error: { field: 'total' } } });
    const cut = '--b\r\nContent-Disposition: form-data; name="total"\r\n\r\n1';
    expect((await call(cut, 'multipart/form-data; boundary=b')).text).toContain('closing boundary');
  });

  test('a part of JSON fills a declared object, and a Windows path gives its last name', async () => {
    const { inputOf } = await webhook(echo({ order: { type: 'object' } }));
    const form = new FormData();
    for (const name of ['order', 'other']) form.append(name, new Blob(['{"id":4}'], { type: 'application/json' }));
    form.append('scan', new Blob(['x']), 'C:\\scans\\new.pdf');
    expect(await inputOf(form)).toMatchObject({ order: { id: 4 }, other: { size: 8 }, scan: { name: 'new.pdf' } });
  });

  test('a text body gets its declared type, and a repeat gives the earlier run whatever its body', async () => {
    const { call } = await webhook(echo({ body: { type: 'object' } }));
    const key = { 'idempotency-key': 'one' };
    const first = await bodyOf(call('{"a":1}', 'text/plain', key));
    expect(first.result.input).toEqual({ body: { a: 1 } });
    expect(await call('no JSON', 'text/plain')).toMatchObject({ status: 400, body: { error: { field: 'body' } } });
    expect(await bodyOf(call('no JSON', 'text/plain', key))).toEqual(first);
  });

  test('an upload is read by a tool, and Respond answers from it and the request', async () => {
    const steps = [
      { id: 'in', type: 'trigger', kind: 'webhook' },
      { id: 'read', type: 'action', tool: 'read_file', args: { file: '{{input.orders}}' }, output: 'sheet' },
      {
        ...{ id: 'answer', type: 'respond', status: 201, body: '{{input.orders}}' },
        headers: { 'X-Rows': '{{sheet.rowCount}}', Location: '/shops/{{request.query.shop}}' },
      },
    ];
    const { url } = await webhook(flowOf(steps, { inputs: { orders: { type: 'file', required: true } } }));
    const csv = 'id;total\n1;5\n2;7\n';
    const form = new FormData();
    form.append('orders', new Blob([csv], { type: 'text/csv' }), 'orders.csv');
    const { status, text, headers } = await send(`${url}?shop=a/b`, form, {}, 'PUT');
    expect([status, text, headers.get('x-rows'), headers.get('location')]).toEqual([201, csv, '2', '/shops/a%2Fb']);
  });

  test('a wrong secret or too large a body is refused before the body has come', async () => {
    const { url, path } = await webhook();
    const statusOf = (to: string, bytes: number) =>
      new Promise((resolve, reject) => {
        const headers = { 'content-type': 'application/pdf', 'content-length': bytes };
        const call = httpRequest(server.url + to, { method: 'POST', headers }, ({ statusCode }) => {
          resolve(statusCode);
          call.destroy();
        });
        call.on('error', reject).flushHeaders();
      });
    expect([await statusOf(`${path}/wrong`, 2 ** 20), await statusOf(url, 2 ** 30)]).toEqual([401, 413]);
  });
});

describe('the request', () => {
  test('has no credential, and is the same when the run is made again', async () => {
    const { url, secret } = await webhook();
    const credentials = { cookie: 'a=1', 'x-api-key': 'k', 'x-shopify-hmac-sha256': 's', referer: url };
    const headers = { ...credentials, 'X-Event': 'paid', origin: 'https://shop.example' };
    const run = await bodyOf(send(`${url}?wait=30&tag=a&tag=b&api_key=k&s=${secret}`, undefined, headers, 'PUT'));
    const { request } = run.result;
    expect(request).toEqual({
      method: 'PUT',
      query: { tag: 'a,b' },
      headers: expect.objectContaining({ 'x-event': 'paid' }),
    });
    expect(Object.keys(credentials).filter((name) => name in request.headers)).toEqual([]);
    const again = await bodyOf(admin.post(`/api/runs/${run.id}/again`));
    expect((await bodyOf(admin.get(`/api/runs/${again.id}?wait=30`))).result.request).toEqual(request);
  });

  test('where the secret is sent is remembered, and it works either way', async () => {
    const { id, path, secret } = await webhook();
    const route = `/api/flows/${id}/webhook-secret`;
    const isInAddress = async () => (await bodyOf(admin.get(`${route}?step=in`))).inAddress;
    expect(await isInAddress()).toBe(false);
    await bodyOf(admin.put(route, { step: 'in', inAddress: true }));
    expect(await isInAddress()).toBe(true);
    expect((await send(`${path}?wait=30`, '{}', { authorization: `Bearer ${secret}` })).status).toBe(200);
    for (const inAddress of [false, true]) {
      await bodyOf(admin.post(route, { step: 'in', inAddress }));
      expect(await isInAddress()).toBe(inAddress);
    }
  });

  test('an opened link starts a run only where that is allowed, and a look at it never', async () => {
    const [closed, open] = [await webhook(), await webhook(echo({}, { allowGet: true }))];
    const statusOf = async (method, to, headers = {}) => (await send(to, undefined, headers, method)).status;
    expect(await statusOf('GET', closed.url)).toBe(405);
    expect(await statusOf('GET', open.url, { 'user-agent': 'Slackbot-LinkExpanding 1.0' })).toBe(405);
    expect([await statusOf('HEAD', open.url), await statusOf('OPTIONS', open.url)]).toEqual([200, 404]);
    expect([await runsOf(closed.id), await runsOf(open.id)]).toEqual([[], []]);
    expect(await statusOf('GET', `${open.url}?wait=30`)).toBe(200);
    expect(await statusOf('GET', `${closed.path}?wait=30`, { authorization: `Bearer ${closed.secret}` })).toBe(200);
  });
});

describe('signatures', () => {
  const SECRET = 'whsec_c2lnbmFsYm94LXRlc3Qta2V5';
  const hmac = (text: string, key: string | Buffer = SECRET) => createHmac('sha256', key).update(text);
  const hub = (body: string) => ({ 'x-hub-signature-256': `sha256=${hmac(body).digest('hex')}` });
  const HEADERS = {
    github: (body, _time, id) => ({ ...hub(body), 'x-github-delivery': id }),
    meta: hub,
    stripe: (body, time) => ({ 'stripe-signature': `t=${time},v1=${hmac(`${time}.${body}`).digest('hex')}` }),
    slack: (body, time) => ({
      'x-slack-request-timestamp': time,
      'x-slack-signature': `v0=${hmac(`v0:${time}:${body}`).digest('hex')}`,
    }),
    standard: (body, time, id) => ({
      ...{ 'webhook-id': id, 'webhook-timestamp': time },
      'webhook-signature': `v1,${hmac(`${id}.${time}.${body}`, Buffer.from(SECRET.slice(6), 'base64')).digest('base64')}`,
    }),
  };
  async function signed(signature: string, options?, flow = echo()) {
    const hook = await webhook(flow, options);
    const body = { step: 'in', signature, secret: SECRET };
    const { verifyToken } = await bodyOf(admin.put(`/api/flows/${hook.id}/signing-secret`, body));
    const deliver = (text: string, id = 'one', headers = {}) => {
      const signing = HEADERS[signature](text, String(Math.floor(Date.now() / 1000)), id);
      return send(hook.path, text, { 'content-type': 'application/json', ...signing, ...headers });
    };
    return { ...hook, verifyToken, deliver };
  }

  test.each(Object.keys(HEADERS))('%s: one run for each delivery, and none for the old secret', async (signature) => {
    const { id, url, deliver } = await signed(signature);
    // Only Meta has no id, and so must repeat its body exactly.
    const event = (name, attempt) =>
      `{ "${signature === 'slack' ? 'event_id' : 'id'}": "${name}", "n": ${signature === 'meta' ? 0 : attempt} }`;
    for (const [attempt, name] of ['one', 'one', 'two'].entries())
      expect((await deliver(event(name, attempt), name)).status).toBe(200);
    expect((await send(url, '{}')).status).toBe(401);
    expect(await runsOf(id)).toHaveLength(2);
  });

  test('handshakes are answered before the flow is published, and only with proof', async () => {
    const early = { publish: false };
    const [github, slack, meta] = [
      await signed('github', early),
      await signed('slack', early),
      await signed('meta', early),
    ];
    expect((await github.deliver('{}', 'a', { 'x-github-event': 'ping' })).status).toBe(200);
    expect((await github.deliver('{}')).status).toBe(404);
    const verification = '{"type":"url_verification","challenge":"<b>"}';
    const answer = await slack.deliver(verification);
    expect([answer.text, answer.headers.get('content-type')]).toEqual(['<b>', 'text/plain; charset=utf-8']);
    expect((await slack.deliver(verification, 'a', { 'x-slack-signature': 'v0=00' })).status).toBe(401);
    const check = (token) =>
      server.nobody.get(`${meta.path}?hub.mode=subscribe&hub.challenge=11&hub.verify_token=${token}`);
    expect([(await check(meta.verifyToken)).text, (await check('other')).status]).toEqual(['11', 401]);
    expect((await send(`${meta.path}/${meta.verifyToken}`, '{}')).status).toBe(401);
  });

  test("Respond answers Slack's command, and a repeat alike", async () => {
    const trigger = { id: 'in', type: 'trigger', kind: 'webhook' };
    const flow = flowOf([trigger, { id: 'answer', type: 'respond', body: { text: 'Hi {{input.text}}' } }]);
    const { id, deliver } = await signed('slack', {}, flow);
    for (const text of ['Ada', 'again'])
      expect(await bodyOf(deliver(`trigger_id=1&text=${text}`, '', { 'content-type': FORM }))).toEqual({
        text: 'Hi Ada',
      });
    expect(await runsOf(id)).toHaveLength(1);
  });

  test("the JSON in Slack's and GitHub's forms is the input", async () => {
    const { id, deliver } = await signed('slack');
    expect(await deliver('payload=%7B%22a%22%3A1%7D', 'a', { 'content-type': FORM })).toMatchObject({
      status: 200,
      text: '',
    });
    expect((await bodyOf(admin.get(`/api/runs/${(await runsOf(id))[0].id}`))).input).toEqual({ a: 1 });
  });

  test("Slack's verification token is in no input, and another sender's token is data", async () => {
    const inputOf = async (sender: string, text: string, type: string) => {
      const { id, deliver } = await signed(sender);
      await bodyOf(deliver(text, 'a', { 'content-type': type }));
      return (await bodyOf(admin.get(`/api/runs/${(await runsOf(id))[0].id}`))).input;
    };
    const event = '{"token":"t","text":"hi"}';
    expect(await inputOf('slack', event, 'application/json')).toEqual({ text: 'hi' });
    expect(await inputOf('slack', 'token=t&text=hi', FORM)).toEqual({ text: 'hi' });
    expect(await inputOf('slack', `payload=${encodeURIComponent(event)}`, FORM)).toEqual({ text: 'hi' });
    expect(await inputOf('github', event, 'application/json')).toEqual({ token: 't', text: 'hi' });
  });
});

describe('listening for a test call', () => {
  const listen = (id: string) => bodyOf(admin.post(`/api/flows/${id}/test-call`, { step: 'in' }));
  const standing = (id: string, who = admin) => bodyOf(who.get(`/api/flows/${id}/test-call?step=in`));

  test('takes one call before the flow is published, for the one who listens', async () => {
    const { id, path, call } = await webhook(echo({ n: { type: 'number' } }), { publish: false });
    expect(await listen(id)).toEqual(await listen(id));
    await send(`${path}/wrong`, 'n=0');
    expect(await standing(id)).toMatchObject({ status: 'listening', refusal: expect.stringContaining('secret') });
    expect([(await call('n=1', FORM)).status, (await call('n=2', FORM)).status]).toEqual([200, 404]);
    expect((await standing(id)).call).toMatchObject({ input: { n: 1 }, request: { method: 'POST', query: {} } });
    expect(await standing(id, await server.as('developer'))).toEqual({ status: 'idle' });
    expect(await runsOf(id)).toEqual([]);
  });

  test('never keeps a live call from its run, or tells its sender that it was delivered', async () => {
    const { id, inputOf, call } = await webhook();
    await listen(id);
    expect(await inputOf('a=1', FORM)).toEqual({ a: '1' });
    expect((await standing(id)).call.input).toEqual({ a: '1' });
    await bodyOf(admin.delete(`/api/flows/${id}/publish`));
    await listen(id);
    expect((await call('a=2', FORM)).status).toBe(404);
  });

  test('the test address starts no run, gives its file to a preview, and expires', async () => {
    const { id } = await webhook();
    const { path } = await listen(id);
    expect([(await send(path, '%PDF\0')).status, (await send(path, 'again')).status]).toEqual([200, 404]);
    expect(await runsOf(id)).toEqual([]);
    const { input, request } = (await standing(id)).call;
    const run = await bodyOf(admin.post(`/api/flows/${id}/previews`, { mode: 'real', input, request }));
    expect((await bodyOf(admin.get(`/api/runs/${run.id}?wait=30`))).result).toEqual({ input, request });
    expect(await server.services.files.openInRun(run.id, input.body.id)).toBeDefined();
    const later = await listen(id);
    await server.services.db.testCall.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } });
    expect([(await send(later.path, 'late')).status, await standing(id)]).toEqual([404, { status: 'idle' }]);
  });
});
