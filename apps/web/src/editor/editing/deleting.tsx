import { readsOfTemplate } from '@signalbox/conditions';
import {
  anchorsOf,
  applyEdits,
  definitionOf,
  type Flow,
  guaranteeName,
  readersOf,
  stepName,
  templatesOf,
  withBodies,
  writesOf,
} from '@signalbox/graph';
import type { ReactNode } from 'react';
import { commit, currentPlacedFlow, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { elementName } from '../../flow-ui/scene/element-name.ts';
import type { FlowSession } from '../../session/session.ts';
import { confirm } from '../../ui/confirm.tsx';
import { toast } from '../../ui/toast.ts';
import { gapLeftBy } from './gap.ts';
import { setOffer } from './offers.ts';

const MOST_LISTED = 8;

/** Deletes steps, connections and notes. If anything reads from one of the steps, or a guarantee names one, it says so and asks first. */
export async function requestDelete(session: FlowSession, ids: string[]): Promise<void> {
  const placed = currentPlacedFlow(session);
  if (session.state.readOnly || refusesOtherwise(placed, ids)) return;
  const readers = readersFrom(
    placed,
    new Set([...ids, ...withBodies(ids.flatMap((id) => placed.shape.node(id) ?? [])).map(({ step }) => step.id)]),
  );
  const only = ids.length === 1 ? placed.shape.node(ids[0] ?? '')?.step : undefined;
  const guarantees = guaranteesNaming(placed.flow, ids);
  const them = ids.length === 1 ? 'it' : 'them';
  const agreed =
    readers.length + guarantees.length === 0 ||
    (await confirm({
      title: `Delete ${only ? `“${stepName(only)}”` : ids.length === 1 ? 'this connection' : 'these steps'}?`,
      action: 'Delete',
      danger: true,
      body: (
        <>
          <Listed lines={readers}>
            {readers.length === 1 ? 'One place reads' : `${readers.length} places read`} from {them}:
          </Listed>
          <Listed lines={guarantees}>
            Guarantees that name {them} stay, and the flow can’t be saved until you reword or delete them:
          </Listed>
        </>
      ),
    }));
  if (agreed) remove(session, only ? `Delete ${stepName(only)}` : 'Delete', ids);
}

function Listed({ lines, children }: { lines: string[]; children: ReactNode }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <>
      <p className="not-first:mt-3">{children}</p>
      <ul className="mt-2 list-disc space-y-1 pl-5 text-ink">
        {lines.slice(0, MOST_LISTED).map((line) => (
          <li key={line}>{line}</li>
        ))}
        {lines.length > MOST_LISTED && <li>and {lines.length - MOST_LISTED} more</li>}
      </ul>
    </>
  );
}

function guaranteesNaming(flow: Flow, ids: string[]): string[] {
  if (!flow.guarantees?.length) return [];
  const idsIn = ({ steps, connections = [] }: Flow): Set<string> =>
    new Set([...steps, ...connections].map(({ id }) => id));
  const [before, after] = [idsIn(flow), idsIn(applyEdits(flow, [{ type: 'remove', ids }]))];
  const naming = flow.guarantees.filter((it) => anchorsOf(it, flow).some((id) => before.has(id) && !after.has(id)));
  return [...new Set(naming.map((guarantee) => guaranteeName(guarantee, flow)))];
}

/** Removes without asking, and offers to close the gap that a single step leaves. */
export function remove(session: FlowSession, name: string, ids: string[]): void {
  const [only, ...others] = ids;
  const gap = only !== undefined && others.length === 0 && gapLeftBy(currentPlacedFlow(session), only);
  commit(session, () => ({ name, edits: [{ type: 'remove', ids }] }));
  if (gap) setOffer(session, gap);
}

export function refusesOtherwise({ flow, shape }: PlacedFlow, [id, ...others]: string[]): boolean {
  const connection = flow.connections?.find((it) => it.id === id);
  if (others.length > 0 || connection?.exit !== 'otherwise') return false;
  const source = shape.node(connection.from)?.step;
  if (!source || definitionOf(source).leaves !== 'first') return false;
  const isSpare = flow.connections?.some(
    (it) => it !== connection && it.from === connection.from && it.exit === 'otherwise',
  );
  if (!isSpare) toast('A route always has an Otherwise. Drag its end to another step instead.');
  return !isSpare;
}

function readersFrom({ flow, shape }: PlacedFlow, gone: Set<string>): string[] {
  const leaving = shape.nodes.filter(({ step }) => gone.has(step.id));
  const keys = new Set(leaving.flatMap(({ step }) => writesOf(step).map(({ key }) => key)));
  const hanging = new Set(
    flow.connections?.filter(({ from, to }) => gone.has(from) || gone.has(to)).map(({ id }) => id),
  );
  const ofKeys = readersOf(flow, undefined, shape).filter(({ key }) => keys.has(key));
  const ofResult = leaving
    .flatMap(({ outgoing }) => outgoing.map(({ to }) => to.step))
    .filter((step) =>
      templatesOf(step).some(({ text }) => readsOfTemplate(text).some(({ path }) => path.root === 'previous')),
    )
    .map(({ id }) => ({ at: id, key: 'previous' }));
  const staying = [...ofKeys, ...ofResult].filter(({ at }) => !gone.has(at) && !hanging.has(at));
  return [...new Set(staying.map(({ at, key }) => `${elementName(flow, shape, at)} reads ${key}`))];
}
