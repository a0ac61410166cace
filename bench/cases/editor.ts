import { chromium, type Page } from '@playwright/test';
import { joinAsTypist, type Typist } from '@signalbox/api/testing';
import { findChromium } from '../../e2e/harness/browsers.ts';
import { type Meter, meterOf, workPerDraggedFrame } from '../browser.ts';
import type { Figure } from '../figures.ts';
import { editorFlow } from '../flows.ts';
import { withProduct } from '../product.ts';
import { median } from '../timing.ts';
import { bareCanvas, VIEWPORT } from './bare-canvas.ts';

const FRAME = { name: 'a frame at 60 Hz', cost: 1000 / 60 };
const BUDGET = { name: 'the budget', cost: 400 };
const KEYSTROKES = 20;

declare const window: Window & { proofTimes: number[]; problemTimes: number[] };

export async function* editor(): AsyncIterable<Figure> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const bare = await bareCanvas(browser);
    yield* await withProduct(async ({ visitors }) => {
      const [small, large] = [await visitors.createFlow(editorFlow(2)), await visitors.createFlow(editorFlow(1000))];
      const [name = '', value = ''] = ((await visitors.as('admin')).headers.cookie ?? '').split('=');
      const freshPage = async (): Promise<Page> => {
        const fresh = await browser.newPage({ viewport: VIEWPORT, baseURL: visitors.url });
        await fresh.context().addCookies([{ name, value, url: visitors.url }]);
        return fresh;
      };
      const toList = await firstLoad(await freshPage(), '/', 'main a[href^="/flows/"]');
      const page = await freshPage();
      await page.addInitScript(timeProofs);
      const sent = sizesOfUpdates(page);
      const first = await firstLoad(page, `/flows/${small.id}`, '.react-flow__node');
      await page.getByRole('tab', { name: 'Problems' }).getByRole('img', { name: 'none' }).waitFor();
      await page.waitForFunction(() => window.proofTimes.length > 0);
      const toEditor = { first, all: await kilobytesAskedFor(page) };

      await page.getByRole('link', { name: 'Flows', exact: true }).first().click();
      const link = page.getByRole('link', { name: 'Chain of 1000' }).first();
      await link.waitFor();
      const meter = await meterOf(page);
      const step = (id: string): ReturnType<Page['locator']> => page.locator(`.react-flow__node[data-id=${id}]`);
      const opening = await meter.workOf(() => link.click().then(() => step('k2').waitFor()));
      const dragging = await workPerDraggedFrame(step('k1'), meter);
      const typist = await joinAsTypist(visitors, large.id, 'k1');
      const { alone, together, bytes, theirs } = await typingTogether(page, { typist, meter, sent }).finally(
        typist.leave,
      );
      await page.getByRole('button', { name: 'Fit to view' }).click();
      await meter.workOf(() => step('k999').waitFor());
      const draggingAmongAll = await workPerDraggedFrame(step('k512'), meter);
      const peakMb = await meter.heapMb();

      const beside = (work: string, cost: number, peer: Figure['ours']): Figure => ({
        work,
        unit: 'ms',
        ours: { cost, peakMb },
        peer: { name: 'bare React Flow', ...peer },
        target: 1.5,
      });
      return [
        beside('opening a flow of 1,000 steps', opening, bare.opening),
        beside('a frame of dragging one step', dragging, bare.dragging),
        beside('the same with all 1,000 in view', draggingAmongAll, bare.dragging),
        {
          work: "a keystroke's problems, in that flow",
          unit: 'ms',
          ours: { cost: alone.problems, peakMb },
          peer: FRAME,
          target: 1,
        },
        {
          work: 'the same, with a second person typing',
          unit: 'ms',
          ours: { cost: together.problems },
          peer: FRAME,
          target: 1,
        },
        { work: 'its proofs, in the worker', unit: 'ms', ours: { cost: alone.proofs }, peer: FRAME, target: 60 },
        {
          work: "all the work of showing the second person's keystroke",
          unit: 'ms',
          ours: { cost: theirs },
          peer: FRAME,
        },
        {
          work: 'what a keystroke sends',
          unit: 'bytes',
          ours: { cost: bytes },
          peer: { name: 'the whole flow', cost: JSON.stringify(large.draft).length },
        },
        { work: "the page's first load, gzipped", unit: 'kB', ours: { cost: toList }, peer: BUDGET, target: 1 },
        {
          work: 'a first load straight into the editor',
          unit: 'kB',
          ours: { cost: toEditor.first },
          peer: BUDGET,
          target: 1,
        },
        { work: 'the same, with all that follows unasked', unit: 'kB', ours: { cost: toEditor.all }, peer: BUDGET },
      ];
    });
  } finally {
    await browser.close();
  }
}

/** All that the page asked for, fonts too, before it showed what `selector` finds. */
async function firstLoad(page: Page, path: string, selector: string): Promise<number> {
  await page.goto(path);
  const shown = await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector);
  await page.waitForLoadState('networkidle');
  return kilobytesAskedFor(page, Number(await shown.jsonValue()));
}

function kilobytesAskedFor(page: Page, before = Number.POSITIVE_INFINITY): Promise<number> {
  return page.evaluate((until) => {
    const entries = [
      ...performance.getEntriesByType('navigation'),
      ...performance.getEntriesByType('resource'),
    ] as PerformanceResourceTiming[];
    const bytes = entries.filter(({ startTime }) => startTime < until).map((entry) => entry.encodedBodySize);
    return bytes.reduce((sum, size) => sum + size, 0) / 1000;
  }, before);
}

/** The length of each message in which the page sends edits, as they go. */
function sizesOfUpdates(page: Page): number[] {
  const sizes: number[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      if (JSON.parse(String(payload)).type === 'update') sizes.push(payload.length);
    }),
  );
  return sizes;
}

interface Typed {
  problems: number;
  proofs: number;
}

/** Types in a condition, first alone and then while the typist does in a step that is in view. */
async function typingTogether(
  page: Page,
  { typist, meter, sent }: { typist: Typist; meter: Meter; sent: number[] },
): Promise<{ alone: Typed; together: Typed; bytes: number; theirs: number }> {
  await page.locator('[aria-roledescription=connection][data-id=to_k1]').press('Enter');
  const panel = page.getByRole('complementary', { name: 'Connection panel' });
  await panel.locator('.expression-field .view-lines').click();
  await page.keyboard.press('End');
  await panel.evaluate((element) => {
    let [pressed, warned] = [0, false];
    addEventListener('keydown', () => (pressed = performance.now()), true);
    new MutationObserver(() => {
      if (warned === Boolean(element.querySelector('[aria-label="Problems here"] li'))) return;
      warned = !warned;
      window.problemTimes.push(performance.now() - pressed);
    }).observe(element, { subtree: true, childList: true });
  });
  sent.length = 0;
  const alone = await typing(page);
  const bytes = median(sent);

  const shown = (text: string): Promise<void> => page.locator('.react-flow__node', { hasText: text }).waitFor();
  const stop = typist.typeOn();
  const together = await typing(page).finally(stop);
  await shown(await typist.write('Go on.!'));
  const theirs = await meter.workOf(async () => {
    for (let typed = 1; typed <= KEYSTROKES; typed++) await typist.write(`Go on.${'!'.repeat(typed)}?`);
  });
  await page.getByRole('button', { name: 'Save Changes' }).click();
  return { alone, together, bytes, theirs: theirs / KEYSTROKES };
}

/** Mistypes a key and puts it right again, over and over. Each keystroke raises or clears a warning. */
async function typing(page: Page): Promise<Typed> {
  await page.evaluate(() => {
    [window.problemTimes, window.proofTimes] = [[], []];
  });
  for (let typed = 1; typed <= KEYSTROKES; typed++) {
    const proved = await page.evaluate(() => window.proofTimes.length);
    await page.keyboard.press(typed % 2 === 1 ? 'x' : 'Backspace');
    await page.waitForFunction(
      ([keys = 0, proofs = 0]) => window.problemTimes.length >= keys && window.proofTimes.length > proofs,
      [typed, proved],
      { polling: 100 },
    );
  }
  const [problems, proofs] = await page.evaluate(() => [window.problemTimes, window.proofTimes] as const);
  return { problems: median(problems), proofs: median(proofs) };
}

/** Runs in the page. It times each flow that goes to the analyser's worker, until the answer is back. */
function timeProofs(): void {
  window.proofTimes = [];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker: Worker, args) {
      const start = performance.now();
      if (args[0]?.type === 'APPLY')
        worker.addEventListener('message', () => window.proofTimes.push(performance.now() - start), { once: true });
      return Reflect.apply(post, worker, args);
    },
  });
}
