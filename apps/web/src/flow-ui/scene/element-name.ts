import { type Connection, type Flow, type FlowShape, stepName, WHOLE_FLOW } from '@signalbox/graph';
import { isHandOff, nameOfPair } from './wires.ts';

const indexes = new WeakMap<Flow, Map<string, Connection>>();

/** What people call the step, connection or guarantee with this id. */
export function elementName(flow: Flow, shape: FlowShape, id: string): string {
  const step = shape.node(id)?.step;
  if (step) return stepName(step);
  const byId = indexes.get(flow) ?? new Map(flow.connections?.map((connection) => [connection.id, connection]));
  indexes.set(flow, byId);
  const connection = byId.get(id);
  const guarantee = connection ? undefined : flow.guarantees?.find((it) => it.id === id);
  if (guarantee) return guarantee.name?.trim() || 'A guarantee';
  if (!connection && id === WHOLE_FLOW) return 'The flow';
  return connection ? nameOfPair(shape, connection, isHandOff(shape, connection) ? '↔' : '→') : id;
}
