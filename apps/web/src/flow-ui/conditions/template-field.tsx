import { type Range, replaceRange } from '@signalbox/conditions';
import type { Place } from '@signalbox/graph';
import { Braces } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { useSession } from '../../session/context.ts';
import { useFocusRequest } from '../../session/focus.ts';
import { cn } from '../../ui/cn.ts';
import { Input, Textarea } from '../../ui/input.tsx';
import { matching, openPlaceholderAt, placeholderFor } from './template/placeholder-completion.ts';
import { ValueList } from './template/value-list.tsx';
import { type Readable, readablesAt } from './values/readables.ts';

type TextControl = HTMLInputElement & HTMLTextAreaElement;

interface TemplateFieldProps {
  /** Or that of the connection whose backward path holds the text. */
  stepId: string;
  /** Where the text sits in its step, so that a click on a problem can select the characters. */
  place?: Place;
  value: string;
  onChange: (text: string) => void;
  multiline?: boolean;
  placeholder?: string;
  disabled?: boolean;
  className?: string;
  'aria-label'?: string;
}

/** A text field that offers the values which its step can read, after `{{`. */
export function TemplateField({
  stepId,
  place,
  value,
  onChange,
  multiline,
  className,
  ...rest
}: TemplateFieldProps): ReactNode {
  const session = useSession();
  const control = useRef<TextControl>(null);
  const listId = useId();
  const [typing, setTyping] = useState<{ cursor: number; active: number }>();
  const [wanted, select] = useState<Range>();
  useLayoutEffect(() => {
    if (!wanted) return;
    control.current?.focus();
    control.current?.setSelectionRange(wanted.start, wanted.end);
  }, [wanted]);
  useFocusRequest(place ? stepId : '', place ?? [], ({ range }) => select(range ?? { start: 0, end: 0 }));

  const open = typing && openPlaceholderAt(value, typing.cursor);
  const { flow, shape } = session.state;
  const offered = open ? matching(readablesAt(flow, shape, { id: stepId, place: place ?? [] }), open) : [];
  const showing = offered.length > 0;
  const active = typing?.active ?? 0;

  const replace = (range: Range, text: string): number => {
    const cursor = range.start + text.length;
    onChange(replaceRange(value, range, text));
    select({ start: cursor, end: cursor });
    return cursor;
  };
  const choose = (readable: Readable | undefined): void => {
    if (open && readable) replace(open.range, placeholderFor(readable, open));
    setTyping(undefined);
  };
  const begin = (): void => {
    const { selectionStart, selectionEnd } = control.current ?? {};
    setTyping({ cursor: replace({ start: selectionStart ?? 0, end: selectionEnd ?? 0 }, '{{'), active: 0 });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!typing || !showing || event.nativeEvent.isComposing) return;
    const move = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
    if (move !== undefined) setTyping({ ...typing, active: (active + move) % offered.length });
    else if (event.key === 'Enter' || event.key === 'Tab') choose(offered[active]);
    else if (/^(Escape|Arrow|Home|End)/.test(event.key)) setTyping(undefined);
    if (move !== undefined || ['Enter', 'Tab', 'Escape'].includes(event.key)) event.preventDefault();
  };

  const Control = multiline ? Textarea : Input;
  return (
    <Popover.Root open={showing}>
      <Popover.Anchor className={cn('group relative flex min-w-0', className)}>
        <Control
          {...rest}
          ref={control}
          value={value}
          className="pr-7"
          aria-autocomplete="list"
          aria-controls={showing ? listId : undefined}
          aria-activedescendant={showing ? `${listId}-${active}` : undefined}
          onChange={({ target }: ChangeEvent<TextControl>) => {
            onChange(target.value);
            setTyping({ cursor: target.selectionStart ?? 0, active: 0 });
          }}
          onKeyDown={onKeyDown}
          onClick={() => setTyping(undefined)}
          onBlur={() => setTyping(undefined)}
        />
        {!rest.disabled && (
          <button
            type="button"
            tabIndex={-1}
            title="Insert a value, or type {{"
            onClick={begin}
            className="absolute top-1 right-1 grid size-6 place-items-center rounded text-faint hover:bg-hover hover:text-ink"
          >
            <Braces aria-hidden size={13} />
          </button>
        )}
      </Popover.Anchor>
      <ValueList id={listId} readables={offered} active={active} onChoose={choose} />
    </Popover.Root>
  );
}
