import type { StepNode } from '@signalbox/graph';
import { type Box, centreOf, GAP, onGrid, type Size } from './box.ts';

/**
 * Each step one layer under the lowest that leads to it, and as near as it fits to the middle of those. The steps come
 * in the order of their ranks.
 */
export function inLayers(ranked: StepNode[], sizeOf: (node: StepNode) => Size): Map<StepNode, Box> {
  const sourcesOf = (node: StepNode): StepNode[] => node.incoming.flatMap((link) => (link.loopsBack ? [] : link.from));
  const depths = new Map<StepNode, number>();
  const layers: StepNode[][] = [];
  for (const node of ranked) {
    const depth = sourcesOf(node).reduce((most, source) => Math.max(most, (depths.get(source) ?? 0) + 1), 0);
    depths.set(node, depth);
    layers[depth] ??= [];
    layers[depth].push(node);
  }
  const boxes = new Map<StepNode, Box>();
  const middleOf = (node: StepNode): number => {
    const box = boxes.get(node);
    return box ? centreOf(box).x : MIDDLE;
  };
  let y = 0;
  for (const layer of layers) {
    const wishes = layer
      .map((node) => ({ node, ...sizeOf(node), middle: mean(sourcesOf(node).map(middleOf)) ?? MIDDLE }))
      .sort((a, b) => a.middle - b.middle || a.node.index - b.node.index);
    const xs = spreadOut(wishes);
    for (const [at, { node, width, height }] of wishes.entries()) {
      boxes.set(node, { ...onGrid({ x: xs[at] ?? 0, y }), width, height });
    }
    y += wishes.reduce((most, { height }) => Math.max(most, height), 0) + GAP.down.onward;
  }
  return boxes;
}

/** Of a card whose corner is at zero. */
const MIDDLE = 120;

/** Steps that stand side by side. `lefts` sums where each of them would have the crowd begin. */
interface Crowd {
  widths: number[];
  span: number;
  lefts: number;
}

/** The left edges of sorted steps, moved apart until there is a gap between them, each crowd as near as can be to its wishes. */
function spreadOut(wishes: { middle: number; width: number }[]): number[] {
  const gap = GAP.down.beside;
  const crowds: Crowd[] = [];
  const leftOf = ({ lefts, widths }: Crowd): number => lefts / widths.length;
  for (const { middle, width } of wishes) {
    let crowd: Crowd = { widths: [width], span: width + gap, lefts: middle - width / 2 };
    for (let last = crowds.at(-1); last && leftOf(last) + last.span > leftOf(crowd); last = crowds.at(-1)) {
      last.lefts += crowd.lefts - crowd.widths.length * last.span;
      last.span += crowd.span;
      last.widths.push(...crowd.widths);
      crowd = last;
      crowds.pop();
    }
    crowds.push(crowd);
  }
  return crowds.flatMap((crowd) => {
    let next = leftOf(crowd);
    return crowd.widths.map((width) => {
      next += width + gap;
      return next - width - gap;
    });
  });
}

function mean(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;
}
