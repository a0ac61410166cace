import { setTimeout } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

const DRAG_FRAMES = 60;
const QUIET_MS = 300;

/** Reads how long a page's main thread has worked. */
export interface Meter {
  /** The milliseconds of work that `action` causes, up to when the page is quiet again. */
  workOf(action: () => Promise<unknown>): Promise<number>;
  /** The same with no wait, as a page is never quiet while a drag goes on. */
  workDuring(action: () => Promise<unknown>): Promise<number>;
  heapMb(): Promise<number>;
}

export async function meterOf(page: Page): Promise<Meter> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (metric: string): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === metric)?.value ?? Number.NaN;
  const whenQuiet = async (): Promise<number> => {
    const before = await read('TaskDuration');
    const after = await setTimeout(QUIET_MS).then(() => read('TaskDuration'));
    return after - before < 0.005 ? after * 1000 : whenQuiet();
  };
  return {
    async workOf(action) {
      const start = await whenQuiet();
      await action();
      return (await whenQuiet()) - start;
    },
    async workDuring(action) {
      const start = await read('TaskDuration');
      await action();
      return ((await read('TaskDuration')) - start) * 1000;
    },
    heapMb: async () => (await read('JSHeapTotalSize')) / 2 ** 20,
  };
}

/** The work for each frame of dragging a node, which must really move. */
export async function workPerDraggedFrame(node: Locator, meter: Meter): Promise<number> {
  const { mouse } = node.page();
  const box = await node.boundingBox();
  if (!box) throw new Error('The node to drag is not shown');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 10, y + 10, { steps: 5 });
  const work = await meter.workDuring(() =>
    mouse.move(x + 10 + 2 * DRAG_FRAMES, y + 10 + DRAG_FRAMES, { steps: DRAG_FRAMES }),
  );
  await mouse.up();
  if (((await node.boundingBox())?.x ?? 0) < box.x + DRAG_FRAMES / 2) throw new Error('The node did not move');
  return work / DRAG_FRAMES;
}
