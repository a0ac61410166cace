import { counted, isValueCheck } from '@signalbox/conditions';
import {
  ancestorsOf,
  conditionsOf,
  definitionOf,
  type Exit,
  type Flow,
  type FlowShape,
  flowKindOf,
  handsOff,
  isTrigger,
  type StepNode,
  stepName,
  triggerKindOf,
  usesModel,
  withBodies,
} from '@signalbox/graph';
import { hiderOf, isCollapsed } from '../layout/frames.ts';
import { type FlowNames, kindOf, type StepKind, summaryOf } from '../steps/step-look.tsx';

/** What a step's card shows. It is flat, so that an unchanged card is cheap to recognise. */
export interface Card extends StepKind {
  id: string;
  name: string;
  subject?: string;
  detail?: string;
  /** Its detail is a value check in words. */
  checksValue: boolean;
  /** Its detail is a cron expression. */
  isClock: boolean;
  usesModel: boolean;
  tag?: 'Start' | 'Entry' | 'First';
  /** How a For each is drawn. */
  frame?: 'open' | 'collapsed';
  isEmpty?: boolean;
  /** How many frames it is in. */
  depth: number;
  /** The named ways out, or none at all for a step that ends its branch. */
  exits?: readonly Exit[];
  /** One bit for each of `exits` that has a connection. */
  usedExits: number;
  /** It has ways out besides the named ones. */
  leavesFreely: boolean;
}

export function cardsOf(flow: Flow, shape: FlowShape, flowNames?: FlowNames): Card[] {
  const flowKind = flowKindOf(flow);
  return shape.nodes
    .filter((node) => shape.node(node.step.id) === node && !hiderOf(node))
    .map((node): Card => {
      const { step, outgoing } = node;
      const { exits, leaves } = definitionOf(step);
      const isUsed = (exit: Exit): boolean =>
        outgoing.some((link) => link.kind === 'connection' && link.connection?.exit === exit);
      return {
        id: step.id,
        name: stepName(step),
        ...kindOf(step, flowKind, node),
        ...summaryOf(step, flow, flowNames),
        checksValue: conditionsOf(step).some(({ condition }) => condition && isValueCheck(condition)),
        isClock: triggerKindOf(step) === 'schedule',
        usesModel: usesModel(step),
        tag: tagOf(node, shape),
        ...(node.body && { frame: isCollapsed(node) ? 'collapsed' : 'open', isEmpty: node.body.nodes.length === 0 }),
        ...(isCollapsed(node) && { detail: `${counted(withBodies([node]).length - 1, 'step')} inside` }),
        depth: node.parent ? ancestorsOf(node).length : 0,
        exits,
        usedExits: (exits ?? []).reduce((bits, exit, at) => bits | (Number(isUsed(exit)) << at), 0),
        leavesFreely: leaves !== 'exit' && leaves !== 'nothing',
      };
    });
}

export function isEntry(node: StepNode, shape: FlowShape): boolean {
  const fromOutside = node.incoming.some(({ kind, loopsBack }) => kind === 'connection' && !loopsBack);
  return handsOff(node.step) && (fromOutside || shape.starts.includes(node));
}

function tagOf(node: StepNode, shape: FlowShape): Card['tag'] {
  if (isEntry(node, shape)) return 'Entry';
  if (node.parent) return node.place === 0 && !node.parent.body?.unwired ? 'First' : undefined;
  return node === shape.starts[0] && !isTrigger(node.step) ? 'Start' : undefined;
}
