import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface Question {
  title: string;
  body?: ReactNode;
  /** The verb on the button that agrees. */
  action: string;
  cancel?: string;
  danger?: boolean;
}

const useQuestion = create<{ asked?: Question & { resolve: (agreed: boolean) => void } }>(() => ({}));

function answer(agreed: boolean): void {
  useQuestion.getState().asked?.resolve(agreed);
  useQuestion.setState({ asked: undefined });
}

export function confirm(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => useQuestion.setState({ asked: { ...question, resolve } }));
}

export function ConfirmHost(): ReactNode {
  const asked = useQuestion((state) => state.asked);
  if (!asked) return null;
  return (
    <Dialog
      title={asked.title}
      onClose={() => answer(false)}
      footer={
        <>
          <Button onClick={() => answer(false)}>{asked.cancel ?? 'Cancel'}</Button>
          <Button variant={asked.danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
            {asked.action}
          </Button>
        </>
      }
    >
      {asked.body && <div className="text-muted">{asked.body}</div>}
    </Dialog>
  );
}
