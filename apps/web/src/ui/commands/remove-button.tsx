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
}

export function RemoveButton({ name, consequence, remove }: RemoveButtonProps): ReactNode {
  const removal = useMutation({ mutationFn: remove });
  const ask = async (): Promise<void> => {
    if (await confirm({ title: `Remove ${name}?`, body: consequence, action: 'Remove', danger: true }))
      removal.mutate();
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
