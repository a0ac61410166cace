import { type ReactNode, useEffect, useRef } from 'react';
import { Input } from '../../ui/input.tsx';

interface DayInputProps {
  day: string | undefined;
  onChange: (day: string) => void;
}

/** Writing to a date field restarts the part that is being typed, so it is given `day` only while nobody is in it. */
export function DayInput({ day = '', onChange }: DayInputProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = day;
  }, [day]);
  return (
    <Input
      ref={field}
      type="date"
      min="1970-01-01"
      max="9999-12-30"
      // On the way to the year 2026, the field holds the years 2, 20 and 202.
      onChange={({ target }) => (target.value === '' || target.validity.valid) && onChange(target.value)}
    />
  );
}
