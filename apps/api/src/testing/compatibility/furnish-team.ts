import type { Flow } from '@signalbox/graph';
import { TOTP } from 'otpauth';
import { bodyOf, type Untyped } from '../client.ts';
import type { TestServer } from '../test-server.ts';
import { joinAsTypist } from '../typist.ts';
import { PASSWORD } from '../visitors.ts';

const REMEMBERING = {
  formatVersion: 1,
  name: 'Remembering',
  inputs: { note: { type: 'file', required: true } },
  steps: [{ id: 'keep', type: 'remember', values: { plan: '{{env.PLAN}}' } }],
  guarantees: [{ id: 'single', once: 'keep' }],
} as Flow;

/** Stores what teams work with: folders, variables, files, memory, data sets and more. Gives the paths that show it. */
export async function furnishTeam(server: TestServer): Promise<string[]> {
  const admin = await server.as('admin');
  const send = (method: string, path: string, body?: object): Promise<Untyped> =>
    bodyOf(admin.send(method, `/api${path}`, body));

  await send('POST', '/variables', { name: 'PLAN', value: 'gold' });
  await send('PUT', '/models/prices', { provider: 'main', model: 'main', input: 2, output: 8 });
  const { id } = await server.publish(REMEMBERING);
  const flow = `/flows/${id}`;
  const note = await send('POST', '/files?name=note.txt', new Blob(['A note'], { type: 'text/plain' }));
  const run = await send('POST', `${flow}/runs?wait=50`, { input: { note }, user: 'u-1' });
  const dataSet = await send('POST', `${flow}/data-sets/from-runs`, { name: 'Runs', limit: 5 });

  const typist = await joinAsTypist(server, id, 'keep');
  await typist.write('Named in a shared document');
  typist.leave();

  const developer = await server.as('developer');
  const folder = await send('POST', '/folders', { name: 'Billing', people: [developer.person.id] });
  await send('POST', '/flows/move', { flowIds: [id], folderId: folder.id });
  await send('PATCH', flow, { tags: ['money'] });
  await send('POST', '/keys', {
    name: 'Deploys',
    scopes: ['deploy'],
    flowIds: [id],
    expiresAt: '2100-01-01T00:00:00Z',
  });

  const { secret } = await bodyOf(developer.post('/api/session/two-step', { password: PASSWORD }));
  await bodyOf(developer.post('/api/session/two-step/confirm', { code: new TOTP({ secret }).generate() }));

  return [
    ...['/variables', '/folders', '/people/two-step', '/users/held?id=u-1'],
    ...[flow, `${flow}/data-sets/${dataSet.id}/rows`, `/runs/${run.id}`, `/runs/${run.id}/events`],
  ];
}
