import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { confirm } from '../confirm.tsx';
import { CommandIconButton } from './command-button.tsx';

interface RemoveButtonProps {
  name: string;
  /** What follows from removing it, shown when it asks. */
  consequence: string;
  remove: () => Promise<unknown>;
  /** Shown under the consequence. */
  children?: ReactNode;
}

export function RemoveButton({ name, consequence, remove, children }: RemoveButtonProps): ReactNode {
  const removal = useMutation({ mutationFn: remove });
  const ask = async (): Promise<void> => {
    const body = (
      <div className="flex flex-col gap-3">
        <p>{consequence}</p>
        {children}
      </div>
    );
    if (await confirm({ title: `Remove ${name}?`, body, action: 'Remove', danger: true })) removal.mutate();
  };
  return (
    <CommandIconButton
      icon={Trash2}
      label={`Remove ${name}`}
      className="relative"
      busy={removal.isPending}
      onClick={ask}
    />
  );
}
