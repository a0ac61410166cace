import type { Budget } from '@signalbox/contracts/costs';
import { qualifiedModelName } from '@signalbox/graph';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { pricesQuery, reloadSpending } from '../../api/costs.ts';
import { fieldErrorsOf } from '../../api/field-errors.ts';
import { Callout } from '../../ui/callout.tsx';
import { Field } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Input } from '../../ui/input.tsx';

interface BudgetDialogProps {
  /** Without one, the budget is the installation's. */
  flow?: { id: string; name: string };
  budget: Budget | null;
  onClose: () => void;
}

export function BudgetDialog({ flow, budget, onClose }: BudgetDialogProps): ReactNode {
  const unpriced = useQuery(pricesQuery).data?.unpriced ?? [];
  const save = useMutation({
    mutationFn: (body: { daily: number | null }) =>
      flow ? api.put('/flows/:id/budget', { params: { id: flow.id }, body }) : api.put('/budget', { body }),
    meta: { inline: true },
    onSuccess: () => reloadSpending().then(onClose),
  });
  const errors = fieldErrorsOf(save.error, ['daily']);
  return (
    <FormDialog
      title={`Daily budget for ${flow?.name ?? 'the installation'}`}
      description="Once it is used up, model calls fail until midnight UTC. Previews count too."
      action="Save"
      busy={save.isPending}
      error={errors.other}
      onSubmit={({ daily }) => save.mutate({ daily: daily ? Number(daily) : null })}
      onClose={onClose}
    >
      <Field label="US dollars a day" hint="Leave it empty for no budget." error={errors.of.daily}>
        <Input name="daily" type="number" min={0} step="any" placeholder="No budget" defaultValue={budget?.daily} />
      </Field>
      {unpriced.length > 0 && (
        <Callout tone="undecided">
          Under a budget, a model with no price is not called. These have none on the Models page:{' '}
          {unpriced.map(qualifiedModelName).join(', ')}.
        </Callout>
      )}
    </FormDialog>
  );
}
