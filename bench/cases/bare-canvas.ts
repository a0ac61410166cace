import { createRequire } from 'node:module';
import type { Browser } from '@playwright/test';
import { meterOf, workPerDraggedFrame } from '../browser.ts';
import { bundled } from '../contender.ts';
import type { Reading } from '../figures.ts';

export const VIEWPORT = { width: 1280, height: 720 };

/** React Flow with its default nodes, on the same 1,000 steps. */
export async function bareCanvas(browser: Browser): Promise<{ opening: Reading; dragging: Reading }> {
  const script = await bundled('bare-canvas.tsx', 'browser');
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.setContent('<button>Open</button><main style="height: 680px"></main>');
  await page.addStyleTag({ path: createRequire(import.meta.url).resolve('@xyflow/react/dist/style.css') });
  await page.addScriptTag({ path: script, type: 'module' });
  const meter = await meterOf(page);
  const opening = await meter.workOf(async () => {
    await page.locator('button').click();
    await page.locator('.react-flow__edge').last().waitFor({ state: 'attached' });
  });
  const dragging = await workPerDraggedFrame(page.locator('.react-flow__node[data-id=k512]'), meter);
  const peakMb = await meter.heapMb();
  await page.close();
  return { opening: { cost: opening, peakMb }, dragging: { cost: dragging, peakMb } };
}
