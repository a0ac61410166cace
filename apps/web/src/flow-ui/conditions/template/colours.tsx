import '../assistance/tokens.css';
import { type Range, shifted, tokenize } from '@signalbox/conditions';
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';

interface ColoursProps {
  control: RefObject<HTMLElement | null>;
  text: string;
  formulas: Range[];
}

const SHARED_STYLE = [
  'font-family',
  'font-size',
  'font-weight',
  'line-height',
  'letter-spacing',
  'padding',
  'border-width',
];

/** The field's text again, laid over it with its formulas in colour. The field itself shows only its caret and selection. */
export function Colours({ control, text, formulas }: ColoursProps): ReactNode {
  const copy = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => align(copy.current, control.current));
  useEffect(() => {
    const field = control.current;
    if (!field) return;
    const follow = (): void => align(copy.current, field);
    const sizes = new ResizeObserver(follow);
    sizes.observe(field);
    field.addEventListener('scroll', follow);
    return () => {
      sizes.disconnect();
      field.removeEventListener('scroll', follow);
    };
  }, [control]);

  const tokens = formulas.flatMap(({ start, end }) =>
    tokenize(text.slice(start, end)).map((token) => ({ ...token, ...shifted(token, start) })),
  );
  return (
    <div
      ref={copy}
      aria-hidden
      className="formula-colours wrap-break-word pointer-events-none absolute top-0 left-0 overflow-hidden whitespace-pre-wrap border-transparent"
    >
      {tokens.map(({ start, kind, source }, at) => (
        <span key={start}>
          {text.slice(tokens[at - 1]?.end, start)}
          <span className={`token-${kind}`}>{source}</span>
        </span>
      ))}
      {`${text.slice(tokens.at(-1)?.end)}\n`}
    </div>
  );
}

function align(copy: HTMLElement | null, field: HTMLElement | null): void {
  if (!copy || !field) return;
  const style = getComputedStyle(field);
  for (const name of SHARED_STYLE) copy.style.setProperty(name, style.getPropertyValue(name));
  const { width, height } = field.getBoundingClientRect();
  const scrollbar = field.offsetWidth - field.clientWidth - 2 * field.clientLeft;
  Object.assign(copy.style, { width: `${width - scrollbar}px`, height: `${height}px` });
  copy.scrollTop = field.scrollTop;
}
