import { replaceEqualDeep } from '@tanstack/react-query';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { useSession } from '../../session/context.ts';
import type { FlowSession } from '../../session/session.ts';
import { fieldAt, focusedSpot, frameOf, showsItsText, type TextControl } from './field-spots.ts';
import { NameTag } from './name-tag.tsx';
import { type Coloured, onePerPerson, useOthersInPanel } from './others.ts';
import { tell } from './telling.ts';
import type { FieldSpot } from './whereabouts.ts';

/** Laying out a longer text a second time would slow typing, so its field is marked with no caret. */
const LONGEST_COPIED = 20_000;
const EVENTS = ['focusin', 'focusout', 'selectionchange', 'input', 'scroll', 'toggle'];
/** The copy is drawn by CSS, so that the browser's search doesn't find the text twice. */
const COPY = 'before:content-[attr(data-text)]';

interface Placing {
  box: CSSProperties;
  copy?: { text: string; style: CSSProperties };
}

/** Over a panel's body: marks the fields that others are in, and tells them which this person is in. */
export function FieldMarks(): ReactNode {
  const session = useSession();
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const panel = layer?.parentElement;
  const others = useOthersInPanel();
  const byField = new Map<string, Omit<FieldMarkProps, 'panel'>>();
  for (const other of others) {
    if (!other.field) continue;
    const key = `${other.field.nth} ${other.field.name}`;
    byField.set(key, { spot: other.field, editors: [...(byField.get(key)?.editors ?? []), other] });
  }
  useEffect(() => {
    if (!panel) return;
    const stop = watch(session, panel, () => tell(session, { field: focusedSpot(panel) }));
    return () => {
      stop();
      tell(session, { field: undefined });
    };
  }, [session, panel]);
  return (
    <div ref={setLayer} aria-hidden className="pointer-events-none absolute top-0 left-0 select-none">
      {[...byField].map(
        ([key, { spot, editors }]) => panel && <FieldMark key={key} editors={editors} spot={spot} panel={panel} />,
      )}
    </div>
  );
}

interface FieldMarkProps {
  /** Everyone who is in the field. */
  editors: Coloured[];
  spot: FieldSpot;
  panel: HTMLElement;
}

function FieldMark({ editors, spot, panel }: FieldMarkProps): ReactNode {
  const session = useSession();
  const [placing, setPlacing] = useState<Placing>();
  const { name, nth } = spot;
  useEffect(
    () =>
      watch(session, panel, () => {
        const now = placingOf(fieldAt(panel, { name, nth }), panel);
        setPlacing((before) => replaceEqualDeep(before, now));
      }),
    [session, panel, name, nth],
  );
  if (!placing) return null;
  const { box, copy } = placing;
  return (
    <div
      data-field-mark
      className="absolute rounded-md"
      style={{ ...box, boxShadow: `0 0 0 1.5px ${editors[0]?.colour}` }}
    >
      <div className="absolute inset-x-1.5 bottom-full flex justify-end gap-0.5">
        {onePerPerson(editors).map((of) => (
          <NameTag key={of.id} of={of} className="rounded-b-none" />
        ))}
      </div>
      {copy && editors.map((of) => <Caret key={of.id} of={of} copy={copy} />)}
    </div>
  );
}

function Caret({ of: { field, colour }, copy }: { of: Coloured; copy: NonNullable<Placing['copy']> }): ReactNode {
  if (!field?.range) return null;
  const [start, end] = field.range;
  return (
    <div className="absolute inset-0 overflow-hidden text-transparent">
      <div className="wrap-break-word" style={copy.style}>
        <span className={COPY} data-text={copy.text.slice(0, start)} />
        <span
          className={COPY}
          data-text={copy.text.slice(start, end)}
          style={{ background: `color-mix(in srgb, ${colour} 25%, transparent)` }}
        />
        <span data-caret className="-mx-px border-x" style={{ borderColor: colour }} />
        <span className={COPY} data-text={`${copy.text.slice(end)}\u200b`} />
      </div>
    </div>
  );
}

/** Calls `look` soon, and in any frame in which the panel's fields may have changed. Gives a way to stop. */
function watch(session: FlowSession, panel: HTMLElement, look: () => void): () => void {
  let frame = 0;
  const soon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(look);
  };
  const [sizes, contents] = [new ResizeObserver(soon), new MutationObserver(soon)];
  for (const element of [panel, ...panel.children]) sizes.observe(element);
  contents.observe(panel, { childList: true, subtree: true });
  for (const type of EVENTS) document.addEventListener(type, soon, true);
  const stop = session.subscribe(soon);
  soon();
  return () => {
    stop();
    for (const type of EVENTS) document.removeEventListener(type, soon, true);
    for (const observer of [sizes, contents]) observer.disconnect();
    cancelAnimationFrame(frame);
  };
}

function placingOf(field: HTMLElement | undefined, panel: HTMLElement): Placing | undefined {
  if (!field || !frameOf(field).checkVisibility()) return undefined;
  const { x, y, width, height } = frameOf(field).getBoundingClientRect();
  const origin = panel.getBoundingClientRect();
  const box = { left: x - origin.x + panel.scrollLeft, top: y - origin.y + panel.scrollTop, width, height };
  return { box, copy: showsItsText(field) && field.value.length <= LONGEST_COPIED ? copyOf(field, x, y) : undefined };
}

/** The field's text and its layout. An unseen copy that is laid out alike puts the caret among the same characters. */
function copyOf(field: TextControl, frameX: number, frameY: number): Placing['copy'] {
  const { fontFamily, fontSize, fontWeight, lineHeight, letterSpacing, padding, textAlign } = getComputedStyle(field);
  const { x, y, width } = field.getBoundingClientRect();
  const isOneLine = field instanceof HTMLInputElement;
  const style = {
    ...{ fontFamily, fontSize, fontWeight, letterSpacing, padding, textAlign },
    lineHeight: isOneLine ? `${field.clientHeight}px` : lineHeight,
    whiteSpace: isOneLine ? 'pre' : 'pre-wrap',
    fontVariantLigatures: getComputedStyle(field).fontVariantLigatures,
    width: width - (field.offsetWidth - field.clientWidth),
    marginLeft: x - frameX + field.clientLeft - field.scrollLeft,
    marginTop: y - frameY + field.clientTop - field.scrollTop,
  } as CSSProperties;
  return { text: field.value, style };
}
