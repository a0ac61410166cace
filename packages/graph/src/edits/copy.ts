import { emptyFlow } from '../document/basics.ts';
import type { Agent, Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import { withBodies } from '../shape/bodies.ts';
import { FlowShape } from '../shape/shape.ts';
import { agentIdOf, assignedBy, definitionOf, writesOf } from '../steps/facts.ts';
import { eachGiving } from '../values/items.ts';
import { previousOf } from '../values/readable.ts';
import { applyEdits } from './apply.ts';
import { guaranteesToAdd, guaranteesWithin } from './copy-guarantees.ts';
import { inputsReadBy, inputsToAdd } from './copy-inputs.ts';
import type { Edit } from './edits.ts';
import { namePool, namesDeclaredIn, namesIn } from './fresh-names.ts';
import { valueAt, withValueAt } from './place.ts';
import { readersOf, rewriteReadings } from './readings.ts';
import { redeclare } from './rename-key.ts';

/**
 * Some steps and notes as a flow of their own, with the steps' bodies, the connections between them, the agents and
 * inputs that they use, and the guarantees that speak only of them.
 */
export function copyOf(flow: Flow, ids: string[]): Flow {
  const shape = new FlowShape(flow);
  const chosen = new Set([...ids, ...withBodies(ids.flatMap((id) => shape.node(id) ?? [])).map(({ step }) => step.id)]);
  const steps = flow.steps
    .filter(({ id }) => chosen.has(id))
    .map((step) => (chosen.has(step.parent ?? '') ? step : withValueAt(step, ['parent'], undefined)));
  const agentIds = new Set(steps.map(agentIdOf));
  const copy: Flow = {
    ...emptyFlow(flow.name),
    agents: flow.agents?.filter(({ id }) => agentIds.has(id)),
    steps,
    connections: flow.connections?.filter(({ from, to }) => chosen.has(from) && chosen.has(to)),
    notes: flow.notes?.filter(({ id }) => chosen.has(id)),
  };
  const guarantees = guaranteesWithin(copy, flow);
  if (guarantees.length > 0) copy.guarantees = guarantees;
  const inputs = inputsReadBy({ ...copy, inputs: flow.inputs }, new FlowShape(copy));
  return Object.keys(inputs).length > 0 ? { ...copy, inputs } : copy;
}

/**
 * Adds a copy to a flow. Ids, keys and names that the flow has already are renamed, and what reads them in the copy
 * follows. `ids` are those of the new steps and notes. With an `eachId`, the steps go into that For each.
 */
export function paste(flow: Flow, copy: Flow, eachId?: string): { edits: Edit[]; ids: string[] } {
  const shape = new FlowShape(copy);
  // A new name must not be one that the copy reads from outside itself.
  const read = readersOf(copy, undefined, shape).map(({ key }) => key);
  // A step that was cut gets its id back, and with that the guarantees that still name it.
  const rename = renamer(namesDeclaredIn(flow), namesDeclaredIn(copy), [...read, ...namesIn(flow)]);
  const rekeyed = withKeysRenamed(copy, shape, rename);
  const { steps, connections = [], notes = [] } = rekeyed;
  const { added, agentId } = agentsFor(flow, copy.agents ?? []);
  const inputs = inputsToAdd(flow.inputs ?? {}, inputsReadBy(copy, shape));
  const declaring: Edit = { type: 'changeFlow', place: ['inputs'], value: { ...flow.inputs, ...inputs } };
  const names = ({ steps }: Flow): string[] => steps.flatMap(({ name }) => name || []);
  const retitle = renamer(names(flow), names(copy), [], ' ');
  const pasted = (step: Step): Step => {
    const agent = agentIdOf(step);
    const parent = shape.node(step.id)?.parent?.step.id;
    return {
      ...withValueAt(step, ['parent'], parent === undefined ? eachId : rename(parent)),
      id: rename(step.id),
      ...(step.name && { name: retitle(step.name) }),
      ...(agent && { agent: agentId(agent) }),
    };
  };
  return {
    ids: [...steps, ...notes].map(({ id }) => rename(id)),
    edits: [
      ...(Object.keys(inputs).length > 0 ? [declaring] : []),
      ...added.map((agent): Edit => ({ type: 'addAgent', agent })),
      ...steps.map((step): Edit => ({ type: 'addStep', step: pasted(step) })),
      ...connections.map(
        (it): Edit => ({
          type: 'addConnection',
          connection: { ...it, id: rename(it.id), from: rename(it.from), to: rename(it.to) },
        }),
      ),
      ...notes.map((note): Edit => ({ type: 'addNote', note: { ...note, id: rename(note.id) } })),
      ...guaranteesToAdd(flow, rekeyed, rename).map((guarantee): Edit => ({ type: 'addGuarantee', guarantee })),
    ],
  };
}

type Rename = (name: string) => string;

/** Gives each of `coming` that is `taken` a new name, and leaves every other name as it is. */
function renamer(taken: string[], coming: string[], avoided: string[], separator?: string): Rename {
  const fresh = namePool([...taken, ...coming, ...avoided], separator);
  const clashes = new Set(taken);
  const renamed = new Map([...new Set(coming)].filter((name) => clashes.has(name)).map((name) => [name, fresh(name)]));
  return (name) => renamed.get(name) ?? name;
}

function withKeysRenamed(copy: Flow, shape: FlowShape, rename: Rename): Flow {
  const written = new Set(copy.steps.flatMap(writesOf).map(({ key }) => key));
  const readers = rewriteReadings(copy, shape, ({ readPoint }) => ({ root, keys: [key, ...rest] }) => {
    if (typeof key !== 'string' || !written.has(key) || rename(key) === key) return undefined;
    if (root === 'stm' && readPoint && eachGiving(readPoint, key)) return undefined;
    const readsKey =
      root === 'stm' || (root === 'previous' && readPoint && assignedBy(previousOf(copy, readPoint).source));
    return readsKey ? { root, keys: [rename(key), ...rest] } : undefined;
  });
  const renameKey: Rename = (name) => (written.has(name) ? rename(name) : name);
  const reading = applyEdits(copy, readers);
  return applyEdits(
    reading,
    reading.steps.flatMap((step) => redeclareAll(step, renameKey)),
  );
}

/** One edit for all of a step's keys, as it may write thousands. */
function redeclareAll(step: Step, rename: Rename): Edit[] {
  const clashes = writesOf(step).filter(({ key }) => rename(key) !== key);
  const record = definitionOf(step).keysIn;
  if (!record || clashes.length === 0) return clashes.map(({ key }) => redeclare(step, key, rename(key)));
  const members = Object.entries(valueAt(step, [record]) ?? {}).map(([key, value]) => [rename(key), value]);
  return [{ type: 'change', id: step.id, place: [record], value: Object.fromEntries(members) }];
}

/** An agent that the flow has already, to the letter, is shared. Any other is added. */
function agentsFor({ agents: present = [] }: Flow, coming: Agent[]): { added: Agent[]; agentId: Rename } {
  const makeUp = ({ id, ...agent }: Agent): string => JSON.stringify(Object.entries({ name: id, ...agent }).sort());
  const byMakeUp = new Map(present.map((agent) => [makeUp(agent), agent.id]));
  const freshId = namePool(present.map(({ id }) => id));
  const ids = new Map(coming.map((agent) => [agent.id, byMakeUp.get(makeUp(agent)) ?? freshId(agent.id)]));
  const agentId: Rename = (id) => ids.get(id) ?? id;
  const added = coming
    .filter((agent) => !byMakeUp.has(makeUp(agent)))

    // One with no name goes by its id, and must go on being called that.
    .map((agent) => (agentId(agent.id) === agent.id ? agent : { name: agent.id, ...agent, id: agentId(agent.id) }));
  return { added, agentId };
}
