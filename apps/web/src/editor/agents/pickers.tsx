import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { knowledgeBasesQuery } from '../../api/knowledge.ts';
import { catalogueQuery } from '../../api/tools.ts';
import { Badge } from '../../ui/badge.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { Select } from '../../ui/select.tsx';

interface PickerProps {
  label: string;
  chosen: string[] | undefined;
  onChange: (chosen: string[] | undefined) => void;
}

interface Offer {
  /** Absent while it is loading. */
  options?: { value: string; label: string; ready: boolean }[];
  placeholder: string;
  page: '/tools' | '/knowledge';
}

function Picker({ label, chosen = [], onChange, options, placeholder, page }: PickerProps & Offer): ReactNode {
  const remove = (name: string): void => {
    const rest = chosen.filter((other) => other !== name);
    onChange(rest.length > 0 ? rest : undefined);
  };
  return (
    <Field
      label={label}
      aside={
        <Link to={page} className="link">
          Manage
        </Link>
      }
    >
      {[...new Set(chosen)].map((name) => {
        const option = options?.find(({ value }) => value === name);
        return (
          <div key={name} className="flex h-8 items-center gap-2 rounded-md border bg-surface pr-0.5 pl-2.5">
            <span className="flex-1 truncate">{option?.label ?? name}</span>
            {options && !option?.ready && (
              <Badge tone="undecided" icon={TriangleAlert}>
                Not set up
              </Badge>
            )}
            <IconButton icon={X} label={`Remove ${name}`} onClick={() => remove(name)} />
          </div>
        );
      })}
      <Select
        placeholder={placeholder}
        value={undefined}
        options={options?.filter(({ value }) => !chosen.includes(value)) ?? []}
        onChange={(name: string) => onChange([...chosen, name])}
      />
    </Field>
  );
}

export function ToolPicker(props: PickerProps): ReactNode {
  const options = useQuery(catalogueQuery).data?.tools.map(({ name, title, server, flow, state }) => {
    const origin = flow ? 'Flow' : server?.name;
    return { value: name, label: origin ? `${origin}: ${title}` : title, ready: state !== 'not-set-up' };
  });
  return <Picker {...props} options={options} placeholder="Add a tool…" page="/tools" />;
}

export function KnowledgePicker(props: PickerProps): ReactNode {
  const options = useQuery(knowledgeBasesQuery).data?.map(({ slug, name }) => ({
    value: slug,
    label: name,
    ready: true,
  }));
  return <Picker {...props} options={options} placeholder="Add a knowledge base…" page="/knowledge" />;
}
