import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Textarea } from '../../../ui/input.tsx';
import { type ExpressionFieldProps, FIELD_HINT, FIELD_LABEL } from '../assistance/field-props.ts';

/** Stands in where Monaco can't be fetched, so that a condition can be edited while the server is down. */
export function PlainField({ value, onChange, selection, onSelect, readOnly }: ExpressionFieldProps): ReactNode {
  const control = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!selection) return;
    control.current?.focus();
    control.current?.setSelectionRange(selection.start, selection.end);
  }, [selection]);
  return (
    <Textarea
      ref={control}
      aria-label={FIELD_LABEL}
      placeholder={FIELD_HINT}
      spellCheck={false}
      readOnly={readOnly}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onSelect={({ currentTarget }) =>
        onSelect({ start: currentTarget.selectionStart, end: currentTarget.selectionEnd })
      }
      className="font-mono text-xs"
    />
  );
}
