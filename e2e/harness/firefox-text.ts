/**
 * Runs in the page. In Firefox, Playwright fills a field by setting its `value`, which React takes for its own doing.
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
