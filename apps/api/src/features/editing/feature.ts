import { personOf } from '../../platform/access/caller.ts';
import type { Feature } from '../../platform/http/feature.ts';
import { idParams } from '../../platform/http/params.ts';
import type { EditingDeps } from './deps.ts';
import { EditorSocket } from './editor-socket.ts';
import { Room } from './room.ts';

/** Editing together: a socket for each editor that has a flow open. */
export function editingFeature(deps: EditingDeps): Feature {
  const rooms = new Map<string, Room>();
  return {
    routes(app) {
      app.get(
        '/api/flows/:id/live',
        { websocket: true, config: { access: 'tester' }, schema: { params: idParams } },
        (socket, request) => {
          const { id } = request.params;
          const room = rooms.get(id) ?? new Room(deps, id, () => rooms.delete(id));
          rooms.set(id, room);
          new EditorSocket(deps, socket, { flowId: id, person: personOf(request), headers: request.headers }).attend(
            room,
          );
        },
      );
    },
  };
}
