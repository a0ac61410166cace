import type { ChatBubble } from '@signalbox/contracts/chat';
import { textColourOn } from '../../pages/public-chat/colours.ts';
import styles from './bubble.css?inline';

const SVG = 'http://www.w3.org/2000/svg';
const ICONS = {
  closed: 'M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2Z',
  open: 'm6 9 6 6 6-6',
};
/** Here the chat fills the screen. */
const SMALL_SCREEN = '(max-width: 520px), (max-height: 520px)';

interface Bubble {
  /** The frame's page has started. */
  ready(): void;
  close(): void;
  setHidden(isHidden: boolean): void;
  remove(): void;
}

/**
 * Draws the button, and the panel that holds the frame once it has been opened. It writes no markup and no style
 * element, so a site's content security policy need allow neither.
 */
export function showBubble({ title, colour }: ChatBubble, frame: HTMLIFrameElement): Bubble {
  const host = document.createElement('signalbox-chat');
  const button = document.createElement('button');
  const panel = document.createElement('dialog');
  // A frame that never loads can't close itself, and on a phone it covers the button.
  const wayOut = Object.assign(document.createElement('button'), { className: 'way-out', textContent: 'Close' });
  panel.append(wayOut);
  const icon = button.appendChild(document.createElementNS(SVG, 'svg'));
  const path = icon.appendChild(document.createElementNS(SVG, 'path'));
  icon.setAttribute('viewBox', '0 0 24 24');
  icon.setAttribute('aria-hidden', 'true');
  for (const part of [button, panel]) part.setAttribute('aria-label', title);
  frame.title = title;
  Object.assign(button.style, { background: colour, color: textColourOn(colour) });

  const small = matchMedia(SMALL_SCREEN);
  const draw = (): void => {
    button.setAttribute('aria-expanded', String(panel.open));
    path.setAttribute('d', panel.open ? ICONS.open : ICONS.closed);
  };
  const open = (): void => {
    // Putting a frame in again loads it again.
    if (wayOut.isConnected) panel.append(frame);
    if (small.matches) panel.showModal();
    else panel.show();
    frame.focus();
    draw();
  };
  const close = (): void => {
    panel.close();
    button.focus();
  };
  wayOut.addEventListener('click', close);
  button.addEventListener('click', () => (panel.open ? close() : open()));
  panel.addEventListener('close', draw);
  // The keyboard was given to the empty frame, which its page has since replaced.
  frame.addEventListener('load', () => document.activeElement === host && frame.contentWindow?.focus());
  small.addEventListener('change', () => {
    if (!panel.open || !host.isConnected) return;
    panel.close();
    open();
  });
  draw();

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const shadow = host.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(button, panel);
  document.body.append(host);
  return {
    ready: () => wayOut.remove(),
    close,
    setHidden(isHidden) {
      if (isHidden) panel.close();
      button.hidden = isHidden;
    },
    remove: () => host.remove(),
  };
}
