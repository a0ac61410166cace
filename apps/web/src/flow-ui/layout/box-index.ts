import RBush, { type BBox } from 'rbush';
import type { Box } from './box.ts';

function extentOf({ x, y, width, height }: Box): BBox {
  return { minX: x, minY: y, maxX: x + width, maxY: y + height };
}

/** Finds the boxes in an area without looking at the rest. */
export class BoxIndex {
  private readonly tree = new RBush<BBox & { box: Box }>();

  constructor(boxes: Box[] = []) {
    this.tree.load(boxes.map((box) => ({ ...extentOf(box), box })));
  }

  add(box: Box): void {
    this.tree.insert({ ...extentOf(box), box });
  }

  touching(area: Box): Box[] {
    return this.tree.search(extentOf(area)).map(({ box }) => box);
  }

  touches(area: Box): boolean {
    return this.tree.collides(extentOf(area));
  }
}
