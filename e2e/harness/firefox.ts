// What Playwright can't do in Firefox as it does in Chromium.
import type { BrowserContext } from '@playwright/test';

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
