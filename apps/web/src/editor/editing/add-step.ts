import {
  agentIdOf,
  converses,
  definitionOf,
  type Edit,
  type Flow,
  freshAgentId,
  freshId,
  hasBody,
  isTrigger,
  namePool,
  type Position,
  type Step,
  type StepNode,
  stepName,
} from '@signalbox/graph';
import { AXES, CARD, cardAt, endOf, onGrid, type Size, stepFrom } from '../../flow-ui/layout/box.ts';
import { BoxIndex } from '../../flow-ui/layout/box-index.ts';
import { boxesOfSteps, EMPTY_FRAME, stepsIn } from '../../flow-ui/layout/frames.ts';
import { freeSpot } from '../../flow-ui/layout/positions.ts';
import { after, type Change, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import type { Entry } from '../../flow-ui/steps/toolbar-entries.ts';
import { connect, type Outlet } from './connect.ts';
import { insertInto } from './insert.ts';
import { freshItemKeys } from './item-keys.ts';
import { reorderByPosition } from './move.ts';
import { placeAtEnd } from './rehome.ts';

export interface Placement {
  /** The card's corner. Without it, the step goes after its `outlet`, or at the end of the flow. */
  position?: Position;
  /** It is connected from here. */
  outlet?: Outlet;
  /** The id of a connection that it is inserted into. */
  into?: string;
  /** The id of the For each that it goes into, unless its `outlet` or connection says. */
  inside?: string;
}

export function addStep(placed: PlacedFlow, entry: Entry, placement: Placement = {}): Change {
  const { outlet, into, inside } = placement;
  const { shape, flow } = placed;
  const neighbour = outlet?.from ?? flow.connections?.find(({ id }) => id === into)?.from;
  const each = neighbour === undefined ? shape.node(inside ?? '') : shape.node(neighbour)?.parent;
  // A place is asked for as a card's corner, and a frame goes there by its header.
  const size = hasBody(entry.step) ? EMPTY_FRAME : CARD;
  const asked = placement.position && stepFrom(cardAt(placement.position), placed.direction, 0, 0, size);
  const { step, edits } = newStep(placed, entry, onGrid(asked ?? placeFor(placed, entry, size, each, outlet)));
  if (each) step.parent = each.step.id;
  if (hasBody(step)) Object.assign(step, freshItemKeys(flow, each));
  const then = (next: (placed: PlacedFlow) => Edit[] | undefined): void => {
    edits.push(...(next(after(placed, edits)) ?? []));
  };
  if (outlet) then((it) => connect(it, outlet, step.id)?.edits);
  else if (into !== undefined) then((it) => insertInto(it, into, step.id));
  else then((it) => reorderByPosition(it, [step.id]));
  if (definitionOf(step).leaves === 'first' && into === undefined) {
    then((it) => addStep(it, OTHERWISE, { outlet: { from: step.id, exit: 'otherwise' } }).edits);
  }
  return { name: `Add ${entry.label}`, edits, select: [step.id] };
}

/** Where a new route's Otherwise leads until it is given something better. */
const OTHERWISE: Entry = { id: 'otherwise', label: 'No match', hint: '', step: { type: 'end' } };

/** A conversation can't say a word without an agent, so its first Prompt brings one. */
const FIRST_SPEAKER = 'Assistant';

function newStep({ flow }: PlacedFlow, entry: Entry, position: Position): { step: Step; edits: Edit[] } {
  const agentNames = entry.newAgent ? (flow.agents ?? []).flatMap(({ name }) => name ?? []) : [];
  const name = namePool([...flow.steps.map(stepName), ...agentNames], ' ')(entry.name ?? entry.label);
  const step = { id: freshId(flow, name), name, ...structuredClone(entry.step), position } as Step;
  const edits: Edit[] = [];
  const speaksFirst = converses(step) && !flow.agents?.length;
  if (entry.newAgent || speaksFirst) {
    const agentName = speaksFirst ? FIRST_SPEAKER : name;
    const agent = { id: freshAgentId(flow, agentName), name: agentName };
    edits.push({ type: 'addAgent', agent });
    Object.assign(step, { agent: agent.id });
  } else if (definitionOf(step).needsAgent && !agentIdOf(step)) {
    const agent = usualAgent(flow, step);
    if (agent !== undefined) Object.assign(step, { agent });
  }
  return { step, edits: [...edits, { type: 'addStep', step }] };
}

/** The only one there is or, as a conversation mostly keeps one voice, that of the latest Prompt. */
function usualAgent({ agents = [], steps }: Flow, added: Step): string | undefined {
  if (agents.length === 1) return agents[0]?.id;
  const speaker = converses(added) && steps.findLast((step) => converses(step) && agentIdOf(step));
  return speaker ? agentIdOf(speaker) : undefined;
}

function placeFor(placed: PlacedFlow, entry: Entry, size: Size, each?: StepNode, outlet?: Outlet): Position {
  if (each && !outlet) return placeAtEnd(placed, each, size);
  const { boxes, direction, shape } = placed;
  const [along] = AXES[direction];
  const inOrder = boxesOfSteps(stepsIn(shape, each), boxes).sort((a, b) => endOf(a, along) - endOf(b, along));
  const [first, last] = [inOrder[0], inOrder.at(-1)];
  if (!first || !last) return { x: -size.width / 2, y: 0 };
  const taken = new BoxIndex(inOrder);
  if (isTrigger(entry.step)) {
    const hasTrigger = isTrigger(shape.starts[0]?.step);
    return freeSpot(stepFrom(first, direction, hasTrigger ? 0 : -1), direction, taken);
  }
  const source = outlet && shape.node(outlet.from)?.step;
  // A step with named ways out forks evenly: the first to one side, the second to the other.
  const { exits = [], leaves } = source ? definitionOf(source) : {};
  const beside = outlet?.exit ? (leaves === 'exit' ? exits.indexOf(outlet.exit) - 0.5 : 1) : 0;
  return freeSpot(stepFrom((source && boxes.get(source.id)) ?? last, direction, 1, beside, size), direction, taken);
}
