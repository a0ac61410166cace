// What Playwright can't do in Firefox as it does in Chromium.
import type { BrowserContext, Locator } from '@playwright/test';

/** Firefox reports these as errors of the page, though the page handles them. */
export const LOST_SOCKET = /establish a connection to the server at ws:|^The connection to ws:\S+ was interrupted/;

export function isFirefox(context: BrowserContext): boolean {
  return context.browser()?.browserType().name() === 'firefox';
}

/**
 * Runs in the page. Playwright fills a field by setting its `value`, which React takes for its own doing.
 * This puts the text in as a paste would, under the name that Playwright calls.
 */
export function insertTextAsTyped(): void {
  const insert = (text: string): Element | undefined => {
    if (document.activeElement instanceof HTMLIFrameElement) return document.activeElement;
    document.execCommand('insertText', false, text);
    return undefined;
  };
  Object.defineProperty(window, '__pw_bidiInsertText', { get: () => insert, set: () => {} });
}

/** Runs in the page. A driven mouse starts no native drag, so this sends the events of one. */
export async function dragByEvents(source: Element, { x, y }: { x: number; y: number }): Promise<void> {
  const init = { dataTransfer: new DataTransfer(), clientX: x, clientY: y, bubbles: true, cancelable: true };
  source.dispatchEvent(new DragEvent('dragstart', init));
  for (const type of ['dragenter', 'dragover', 'drop']) {
    await new Promise(requestAnimationFrame);
    document.elementFromPoint(x, y)?.dispatchEvent(new DragEvent(type, init));
  }
  source.dispatchEvent(new DragEvent('dragend', init));
}

/** `x` and `y` count from the target's top left. */
export async function dragOnto(source: Locator, target: Locator, { x, y }: { x: number; y: number }): Promise<void> {
  if (!isFirefox(source.page().context())) return source.dragTo(target, { targetPosition: { x, y } });
  await target.scrollIntoViewIfNeeded();
  const { left, top } = await target.evaluate((element) => element.getBoundingClientRect().toJSON());
  await source.evaluate(dragByEvents, { x: left + x, y: top + y });
}
