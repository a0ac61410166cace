import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';

export function AllClear({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="flex gap-2 text-muted">
      <CircleCheck aria-hidden size={14} className="mt-0.75 text-passed" />
      <span>{children}</span>
    </p>
  );
}
