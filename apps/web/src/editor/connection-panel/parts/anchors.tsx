import { type Connection, SIDES, type Side } from '@signalbox/graph';
import { memo, type ReactNode } from 'react';
import { Editable } from '../../../flow-ui/flows/editable.tsx';
import { type Box, cardAt } from '../../../flow-ui/layout/box.ts';
import { currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { change } from '../../../flow-ui/problems/field-address.ts';
import { sidesBetween } from '../../../flow-ui/tracks/ports.ts';
import { useSession } from '../../../session/context.ts';
import type { FlowSession } from '../../../session/session.ts';
import { Segmented } from '../../../ui/choices.tsx';
import { Field } from '../../../ui/field.tsx';
import { Select } from '../../../ui/select.tsx';

const MODES = [
  { value: 'auto', label: 'Auto' },
  { value: 'manual', label: 'Manual' },
] as const;

const SIDE_NAMES: Record<Side, string> = { top: 'Top', right: 'Right', bottom: 'Bottom', left: 'Left' };
const SIDE_OPTIONS = SIDES.map((value) => ({ value, label: SIDE_NAMES[value] }));

const ENDS = [
  { end: 'from', label: 'Leaves from' },
  { end: 'to', label: 'Arrives at' },
] as const;

type Route = Pick<Connection, 'id' | 'from' | 'to' | 'anchors'>;

export const Anchors = memo(function Anchors(connection: Route): ReactNode {
  const session = useSession();
  const { id, anchors } = connection;
  const setMode = (mode: string): void =>
    change(
      session,
      'Change the routing mode',
      { id, place: ['anchors'] },
      mode === 'manual' ? facingSides(session, connection) : undefined,
    );
  return (
    <Editable className="gap-2 border-t pt-3">
      <div className="flex items-center justify-between gap-3 text-xs">
        <div>
          <p className="font-medium">Routing mode</p>
          <p className="text-faint">{anchors ? 'Each end is pinned to a side.' : 'The shortest way, as steps move.'}</p>
        </div>
        <Segmented label="Routing mode" value={anchors ? 'manual' : 'auto'} options={MODES} onChange={setMode} />
      </div>
      {anchors && (
        <div className="grid grid-cols-2 gap-2">
          {ENDS.map(({ end, label }) => (
            <Field key={end} label={label}>
              <Select
                value={anchors[end]}
                placeholder="Any side"
                options={SIDE_OPTIONS}
                onChange={(side) => change(session, 'Pin a connection', { id, place: ['anchors', end] }, side)}
              />
            </Field>
          ))}
        </div>
      )}
    </Editable>
  );
});

/** Pinning starts from the sides that the line is drawn on, so that it doesn't jump. */
function facingSides(session: FlowSession, { id, from, to }: Route): Connection['anchors'] {
  const { boxes, direction, shape } = currentPlacedFlow(session);
  const [source, target] = [from, to].map((end) => boxes.get(end) ?? cardAt({ x: 0, y: 0 })) as [Box, Box];
  const [leaves, arrives] = sidesBetween(source, target, direction, shape.isLoopBack(id));
  return { from: leaves, to: arrives };
}
