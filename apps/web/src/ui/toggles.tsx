import { Check } from 'lucide-react';
import { Checkbox as RadixCheckbox, Switch as RadixSwitch } from 'radix-ui';
import { type ReactNode, useId } from 'react';

interface ToggleProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

function Caption({ id, label, hint }: { id: string } & Pick<ToggleProps, 'label' | 'hint'>): ReactNode {
  return (
    <div className="min-w-0">
      <label htmlFor={id}>{label}</label>
      {hint && <p className="text-faint text-xs">{hint}</p>}
    </div>
  );
}

export function Checkbox({ label, hint, onChange, ...rest }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="relative flex items-start gap-2">
      <RadixCheckbox.Root
        id={id}
        onCheckedChange={(state) => onChange(state === true)}
        className="mt-0.5 grid size-4 shrink-0 place-items-center rounded border border-wire bg-surface text-inverse disabled:opacity-50 aria-checked:border-accent aria-checked:bg-accent"
        {...rest}
      >
        <RadixCheckbox.Indicator>
          <Check aria-hidden size={12} className="stroke-3!" />
        </RadixCheckbox.Indicator>
      </RadixCheckbox.Root>
      <Caption id={id} label={label} hint={hint} />
    </div>
  );
}

export function Switch({ label, hint, onChange, ...rest }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="relative flex items-start justify-between gap-3">
      <Caption id={id} label={label} hint={hint} />
      <RadixSwitch.Root
        id={id}
        onCheckedChange={onChange}
        className="mt-px h-4.5 w-8 shrink-0 rounded-full bg-wire p-0.5 disabled:opacity-50 aria-checked:bg-accent"
        {...rest}
      >
        <RadixSwitch.Thumb className="block size-3.5 rounded-full bg-surface transition-transform data-[state=checked]:translate-x-3.5" />
      </RadixSwitch.Root>
    </div>
  );
}
