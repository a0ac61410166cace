import type { Person } from '@signalbox/contracts/accounts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/query-client.ts';
import { twoStepPeopleQuery } from '../../api/sign-in.ts';
import { usePerson } from '../../api/signed-in.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';

export function TwoStepCell({ person, isOn }: { person: Person; isOn: boolean }): ReactNode {
  const isMe = person.id === usePerson().id;
  const turnOff = useMutation({
    mutationFn: () => api.delete('/people/:id/two-step', { params: { id: person.id } }),
    onSuccess: () => queryClient.invalidateQueries(twoStepPeopleQuery),
  });
  const ask = async (): Promise<void> => {
    const title = `Turn off two-step sign-in for ${person.name}?`;
    const body =
      'This is for a lost phone, so make sure that it is they who ask. They are signed out everywhere, and need no code to sign in again.';
    if (await confirm({ title, body, action: 'Turn off', danger: true })) turnOff.mutate();
  };
  if (!isOn) return <span className="text-faint">Off</span>;
  return (
    <span className="flex items-center gap-2">
      On
      {!isMe && (
        <Button
          size="sm"
          aria-label={`Turn off two-step sign-in for ${person.name}`}
          busy={turnOff.isPending}
          onClick={ask}
        >
          Turn off
        </Button>
      )}
    </span>
  );
}
