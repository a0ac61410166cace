import { placeholdersOf } from '@signalbox/conditions';
import { type Connection, type Edit, readersOf, stepName, templatesOf, writesOf } from '@signalbox/graph';
import { type Board, commit, currentBoard } from '../canvas/editing/board.ts';
import { setOffer } from '../canvas/offers.ts';
import { isHandOff, nameOfPair } from '../canvas/scene/wires.ts';
import { confirm } from '../ui/confirm.tsx';
import { toast } from '../ui/toast.ts';
import { nameOfSpot } from './spot-name.ts';
import { useEditor } from './store.ts';

const MOST_LISTED = 8;

/** Deletes steps, connections and notes. If anything reads from one of the steps, it says so and asks first. */
export async function requestDelete(ids: string[]): Promise<void> {
  const board = currentBoard();
  if (useEditor.getState().readOnly || refusesOtherwise(board, ids)) return;
  const readers = readersFrom(board, new Set(ids));
  const only = ids.length === 1 ? board.shape.node(ids[0] ?? '')?.step : undefined;
  const agreed =
    readers.length === 0 ||
    (await confirm({
      title: `Delete ${only ? `“${stepName(only)}”` : 'these steps'}?`,
      action: 'Delete',
      danger: true,
      body: (
        <>
          <p>
            {readers.length === 1 ? 'One place reads' : `${readers.length} places read`} from {only ? 'it' : 'them'}:
          </p>
          <ul className="mt-2 list-disc space-y-1 pl-5 text-ink">
            {readers.slice(0, MOST_LISTED).map((line) => (
              <li key={line}>{line}</li>
            ))}
            {readers.length > MOST_LISTED && <li>and {readers.length - MOST_LISTED} more</li>}
          </ul>
        </>
      ),
    }));
  if (!agreed) return;
  commit(() => ({ name: only ? `Delete ${stepName(only)}` : 'Delete', edits: [{ type: 'remove', ids }] }));
  if (only) offerToCloseGap(board, only.id);
}

function refusesOtherwise({ flow, shape }: Board, [id, ...others]: string[]): boolean {
  const connection = flow.connections?.find((it) => it.id === id);
  if (others.length > 0 || connection?.exit !== 'otherwise' || shape.node(connection.from)?.step.type !== 'route')
    return false;
  const isSpare = flow.connections?.some(
    (it) => it !== connection && it.from === connection.from && it.exit === 'otherwise',
  );
  if (!isSpare) toast('A route always has an Otherwise. Drag its end to another step instead.');
  return !isSpare;
}

function readersFrom({ flow, shape }: Board, gone: Set<string>): string[] {
  const leaving = shape.nodes.filter(({ step }) => gone.has(step.id));
  const keys = new Set(leaving.flatMap(({ step }) => writesOf(step).map(({ key }) => key)));
  const hanging = new Set(
    flow.connections?.filter(({ from, to }) => gone.has(from) || gone.has(to)).map(({ id }) => id),
  );
  const ofKeys = readersOf(flow, undefined, shape).filter(({ key }) => keys.has(key));
  const ofResult = leaving
    .flatMap(({ outgoing }) => outgoing.map(({ to }) => to.step))
    .filter((step) =>
      templatesOf(step).some(({ text }) => placeholdersOf(text).some(({ path }) => path.root === 'previous')),
    )
    .map(({ id }) => ({ at: id, key: 'previous' }));
  const staying = [...ofKeys, ...ofResult].filter(({ at }) => !gone.has(at) && !hanging.has(at));
  return [...new Set(staying.map(({ at, key }) => `${nameOfSpot(flow, shape, at)} reads ${key}`))];
}

/** A step with one way out stood in a line, so what led to it can lead to where it led. */
function offerToCloseGap({ flow, shape }: Board, id: string): void {
  const ordinary = (flow.connections ?? []).filter((it) => it.from !== it.to && !isHandOff(shape, it));
  const [onward, ...forks] = ordinary.filter(({ from }) => from === id);
  if (!onward || forks.length > 0) return;
  const bridges = ordinary
    .filter(({ from, to }) => to === id && from !== onward.to)
    .map((connection): Connection => ({ ...connection, to: onward.to }))
    .filter(
      (bridge) =>
        !ordinary.some(({ from, to }) => from === bridge.from && to === bridge.to && !bridge.when && !bridge.exit),
    );
  const [first] = bridges;
  if (!first) return;
  const all = flow.connections ?? [];
  // Order decides at a route or prompt, so each goes back to its own place among its siblings.
  const restore = (connection: Connection): Edit[] => {
    const later = all.slice(all.findIndex((it) => it.id === connection.id) + 1);
    const before = later.find(({ from, to }) => from !== id && to !== id)?.id;
    return [
      { type: 'addConnection', connection },
      { type: 'reorder', id: connection.id, before },
    ];
  };
  setOffer({
    text: bridges.length === 1 ? `Connect ${nameOfPair(shape, first, 'to')}?` : 'Connect the steps on either side?',
    action: 'Close the gap',
    pairs: bridges,
    edits: () => bridges.flatMap(restore),
  });
}
