import { expect, test } from 'vitest';
import { TestEditor } from '../../testing/editors.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { postgresUrl } from '../../testing/installation.ts';
import { spawnSignalbox } from '../../testing/process.ts';

const server = await serverForFile();

test.skipIf(!postgresUrl)(
  'editors on two servers seed a flow once, see each other, and type in one text',
  async ({ onTestFinished }) => {
    const second = spawnSignalbox(['serve'], server.installation.env);
    onTestFinished(async () => void (await second.stop()));
    const urls = [server.url, await second.ready];
    const admin = await server.as('admin');
    const { id } = await server.createFlow({ formatVersion: 1, name: 'Desk', description: '|', steps: [] });
    const editors = await Promise.all(urls.map((url) => TestEditor.open(() => url, admin, id)));
    expect(await server.services.db.draftUpdate.count({ where: { flowId: id } })).toBe(1);

    await Promise.all(
      editors.map(async (editor, side) => {
        for (let count = 0; count < 60; count++) {
          const { description } = editor.live.flow;
          await editor.edit({
            type: 'changeFlow',
            place: ['description'],
            value: side ? `${description}b` : `a${description}`,
          });
        }
      }),
    );
    const typed = `${'a'.repeat(60)}|${'b'.repeat(60)}`;
    expect((await admin.get(`/api/flows/${id}`)).body.draft.description).toBe(typed);
    for (const { live, connection } of editors) {
      await expect
        .poll(() => [live.flow.description, connection.state.peers.length], { timeout: 4_000 })
        .toEqual([typed, 1]);
    }
  },
);
