import {
  callAt,
  FUNCTIONS,
  isFunctionName,
  placeholdersOf,
  printPath,
  type Range,
  replaceRange,
} from '@signalbox/conditions';
import { Braces } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { useSession } from '../../../session/context.ts';
import { useFocusRequest } from '../../../session/focus.ts';
import { cn } from '../../../ui/cn.ts';
import { Textarea } from '../../../ui/input.tsx';
import type { FieldAddress } from '../../problems/field-address.ts';
import { dropOffset, placeholderIn, useFieldTarget } from '../../step-data/field-target.ts';
import type { Readable } from '../values/readables.ts';
import { Colours } from './colours.tsx';
import { formulasIn } from './formula-ranges.ts';
import { OfferList } from './offer-list.tsx';
import { formulaOffers, type Offer, placeholderOffers } from './offers.ts';

export interface TextProps {
  value: string;
  onChange: (text: string) => void;
  placeholder?: string;
  disabled?: boolean;
  className?: string;
  'aria-label'?: string;
}

interface CompletingTextProps extends TextProps {
  /** All of the text is one formula. Otherwise it is a template. */
  isFormula?: boolean;
  multiline?: boolean;
  readables: () => Readable[];
  /** Where the text sits, so that a click on a problem can select the characters. */
  address?: FieldAddress;
  /** Goes under the field. */
  children?: ReactNode;
}

const ONE_LINE = 'min-h-8 resize-none py-1.25';

/** A text field that offers what can be typed at the cursor, and shows formulas in colour, with help for their functions. */
export function CompletingText({
  isFormula,
  multiline,
  readables,
  address,
  value,
  onChange,
  className,
  children,
  ...rest
}: CompletingTextProps): ReactNode {
  const control = useRef<HTMLTextAreaElement>(null);
  const listId = useId();
  const session = useSession();
  const [cursor, setCursor] = useState<number>();
  const [typing, setTyping] = useState<{ cursor: number; active: number; isAsked?: boolean }>();
  const [wanted, select] = useState<Range>();
  useLayoutEffect(() => {
    if (!wanted) return;
    control.current?.focus();
    control.current?.setSelectionRange(wanted.start, wanted.end);
  }, [wanted]);
  useFocusRequest(address?.id ?? '', address?.place ?? [], ({ range }) => select(range ?? { start: 0, end: 0 }));

  const formulas = isFormula ? [{ start: 0, end: value.length }] : formulasIn(value);
  const formulaAt = (at: number): Range | undefined => formulas.find(({ start, end }) => start <= at && at <= end);
  const offersAt = (at: number, isAsked = false): Offer[] => {
    const formula = formulaAt(at);
    return formula ? formulaOffers(value, formula, at, readables(), isAsked) : placeholderOffers(value, at, readables);
  };
  const offers = typing ? offersAt(typing.cursor, typing.isAsked) : [];
  const showing = offers.length > 0;
  const active = typing?.active ?? 0;
  const edited = cursor === undefined ? undefined : formulaAt(cursor);
  const called = edited && callAt(value.slice(edited.start, edited.end), (cursor ?? 0) - edited.start);

  const replace = (range: Range, text: string, back = 0): number => {
    const after = range.start + text.length - back;
    onChange(replaceRange(value, range, text));
    select({ start: after, end: after });
    setCursor(after);
    return after;
  };
  const choose = (offer: Offer | undefined): void => {
    const after = offer && replace(offer.range, offer.text, offer.back);
    setTyping(after && offer.pinned ? { cursor: after, active: 0, isAsked: true } : undefined);
  };
  const ask = (): void => {
    const { selectionStart: start = 0, selectionEnd: end = 0 } = control.current ?? {};
    select({ start, end });
    setTyping({ cursor: formulaAt(end) ? end : replace({ start, end }, '{{'), active: 0, isAsked: true });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === ' ' && event.ctrlKey && edited) {
      event.preventDefault();
      ask();
    }
    if (event.key === 'Enter' && !multiline) event.preventDefault();
    if (!typing || !showing) return;
    const move = { ArrowDown: 1, ArrowUp: offers.length - 1 }[event.key];
    if (move !== undefined) setTyping({ ...typing, active: (active + move) % offers.length });
    else if (event.key === 'Enter' || event.key === 'Tab') choose(offers[active]);
    else if (/^(Escape|Arrow|Home|End)/.test(event.key)) setTyping(undefined);
    if (move !== undefined || ['Enter', 'Tab', 'Escape'].includes(event.key)) event.preventDefault();
  };

  const target = useFieldTarget(({ path, drop }) => {
    const { selectionStart = 0, selectionEnd = 0 } = control.current ?? {};
    const dropped = drop && (dropOffset(drop, control.current) ?? value.length);
    const at = { start: dropped ?? selectionStart, end: dropped ?? selectionEnd };
    // One placeholder can't go inside another, so it takes that one's place.
    const around = placeholdersOf(value).find(({ start, end }) => start < at.end && at.end < end);
    if (formulaAt(at.end)) replace(at, printPath(path));
    else replace(around ?? at, placeholderIn(session.state.flow, path));
  });

  const isColoured = formulas.length > 0 && value !== '';
  return (
    <Popover.Root open={showing}>
      <div className={cn('relative flex min-w-0 flex-col gap-1', className)}>
        <Popover.Anchor asChild>
          <Textarea
            {...rest}
            {...target}
            ref={control}
            value={value}
            spellCheck={isFormula || value.startsWith('{{=') ? false : undefined}
            className={cn('pr-7', !multiline && ONE_LINE, isColoured && '[-webkit-text-fill-color:transparent]')}
            aria-autocomplete="list"
            aria-controls={showing ? listId : undefined}
            aria-activedescendant={showing ? `${listId}-${active}` : undefined}
            onChange={({ target }) => {
              onChange(target.value);
              setTyping({ cursor: target.selectionStart, active: 0 });
            }}
            onSelect={({ currentTarget }) => setCursor(currentTarget.selectionEnd)}
            onKeyDown={onKeyDown}
            onClick={() => setTyping(undefined)}
            onBlur={() => setTyping(undefined)}
          />
        </Popover.Anchor>
        {isColoured && <Colours control={control} text={value} formulas={formulas} />}
        {!rest.disabled && (
          <button
            type="button"
            tabIndex={-1}
            title={isFormula ? 'Insert a value or a function' : 'Insert a value, or type {{'}
            onClick={ask}
            className="absolute top-1 right-1 grid size-6 place-items-center rounded text-faint hover:bg-hover hover:text-ink"
          >
            <Braces aria-hidden size={13} />
          </button>
        )}
        {children}
        {called && isFunctionName(called) && (
          <p className="text-faint text-xs">
            <code className="text-free">{FUNCTIONS[called].signature}</code> {FUNCTIONS[called].description}
          </p>
        )}
      </div>
      <OfferList id={listId} offers={offers} active={active} onChoose={choose} />
    </Popover.Root>
  );
}
