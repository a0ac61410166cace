import { type ReactNode, useState } from 'react';
import { Field } from '../../../ui/field.tsx';
import { Input } from '../../../ui/input.tsx';

interface NumberFieldProps {
  label: string;
  hint?: string;
  placeholder: string;
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  faultOf: (value: number) => string | undefined;
}

/** A number that may be left out. One that the document can't hold is never put in it. */
export function NumberField({ label, hint, placeholder, value, onChange, faultOf }: NumberFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const fault = typed?.trim() && faultOf(Number(typed));
  return (
    <Field label={label} hint={hint} error={fault}>
      <Input
        inputMode="decimal"
        placeholder={placeholder}
        value={typed ?? value ?? ''}
        onBlur={() => fault || setTyped(undefined)}
        onChange={({ target: { value: text } }) => {
          setTyped(text);
          if (text.trim() === '') onChange(undefined);
          else if (!faultOf(Number(text))) onChange(Number(text));
        }}
      />
    </Field>
  );
}
