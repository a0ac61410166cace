const CONTROLS = 'button, a[href], [role^=menuitem], [role=option]';
/** Made to be pressed again and again, as Undo is, or harmless when it is. */
const REPEATING = '[data-repeats], [aria-expanded], [aria-pressed], [role=checkbox]';

const QUICK_MS = 500;
const NEAR_PX = 24;

interface Tap {
  control: Element | null;
  at: number;
  x: number;
  y: number;
}

/**
 * Makes a double click, a double tap and a doubled or held Enter count once, all over the page. It is done here and not
 * in each button, as the second tap often lands on something else that the first has put under the finger.
 */
export function ignoreSecondTaps(): void {
  let last: Tap | undefined;
  let isSecond = false;
  const listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
  const take = (event: MouseEvent): void => {
    if (isSecond) swallow(event);
    const control = isSecond && last ? last.control : controlOf(event);
    last = { control, at: event.timeStamp, x: event.x, y: event.y };
  };

  listen('pointerdown', (event) => {
    // A mouse's clicks are counted by the system, at the speed that its user has set. Not every phone counts taps.
    isSecond = event.pointerType === 'touch' && isQuick(last, event) && isNear(last, event) && isUnmeant(last, event);
    if (isSecond) event.stopImmediatePropagation();
  });
  listen('mousedown', (event) => {
    isSecond ||= event.detail > 1 && isUnmeant(last, event);
    take(event);
  });
  listen('click', (event) => {
    const isByKey = event.detail === 0;
    if (isByKey) isSecond = controlOf(event) === last?.control && isQuick(last, event) && isUnmeant(last, event);
    take(event);
  });
  listen('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
    else if (event.repeat && controlOf(event)?.matches(REPEATING) === false) swallow(event);
  });
  listen('input', () => {
    last = undefined;
  });
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function isQuick(first: Tap | undefined, { timeStamp }: Event): boolean {
  return first !== undefined && timeStamp - first.at < QUICK_MS;
}

function isNear(first: Tap | undefined, { x, y }: MouseEvent): boolean {
  return first !== undefined && Math.hypot(x - first.x, y - first.y) < NEAR_PX;
}

/** Two taps on no control at all are meant, as when they select a word. */
function isUnmeant(first: Tap | undefined, event: Event): boolean {
  const control = controlOf(event);
  if (!first) return false;
  return control !== first.control || (control !== null && !control.matches(REPEATING));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
