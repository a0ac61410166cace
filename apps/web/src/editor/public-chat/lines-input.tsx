import type { ReactNode } from 'react';
import { Textarea } from '../../ui/input.tsx';
import { toast } from '../../ui/toast.ts';
import { usePendingText } from '../../ui/use-pending-text.ts';

interface LinesInputProps {
  lines: string[];
  placeholder: string;
  onSettle: (lines: string[]) => void;
  faultOf: (lines: string[]) => string | undefined;
}

/** A short list with an item on each line. It is taken on leaving the field. */
export function LinesInput({ lines, placeholder, onSettle, faultOf }: LinesInputProps): ReactNode {
  const value = lines.join('\n');
  const { typed, type, settle } = usePendingText((pending) => {
    const wanted = pending.split('\n').flatMap((line) => line.trim() || []);
    const fault = faultOf(wanted);
    if (fault) toast.error(fault, { id: fault });
    else if (wanted.join('\n') !== value) onSettle(wanted);
    return !fault;
  }, value);
  return (
    <Textarea
      value={typed ?? value}
      placeholder={placeholder}
      onChange={({ target }) => type(target.value)}
      onBlur={settle}
    />
  );
}
