import { ROWS_PER_PAGE } from '@signalbox/contracts/evaluations';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';

interface PagerProps {
  offset: number;
  total: number;
  onTurn: (offset: number) => void;
}

export function Pager({ offset, total, onTurn }: PagerProps): ReactNode {
  if (offset === 0 && total <= ROWS_PER_PAGE) return null;
  const end = Math.min(offset + ROWS_PER_PAGE, total);
  return (
    <nav aria-label="Pages" className="flex items-center justify-end gap-2">
      <span className="mr-1 text-muted tabular-nums">
        {Math.min(offset + 1, end)} to {end} of {total}
      </span>
      <Button disabled={offset === 0} onClick={() => onTurn(offset - ROWS_PER_PAGE)}>
        Previous
      </Button>
      <Button disabled={end >= total} onClick={() => onTurn(end)}>
        Next
      </Button>
    </nav>
  );
}
