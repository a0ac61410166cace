import type { Version } from '@signalbox/contracts/flows';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { catalogueQuery } from '../../api/tools.ts';
import { newProblemsOf } from '../../editor/tests/checker.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import { SEVERITIES } from '../../flow-ui/problems/severities.ts';
import { cn } from '../../ui/cn.ts';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { AllClear } from './all-clear.tsx';

interface ProblemsSectionProps {
  flowId: string;
  live?: Version;
  next: Version;
  names: Names;
  onSelect: (id: string) => void;
}

export function ProblemsSection({ flowId, live, next, names, onSelect }: ProblemsSectionProps): ReactNode {
  const found = useQuery({
    queryKey: ['new-problems', flowId, live?.number, next.number],
    queryFn: async ({ client }) =>
      newProblemsOf(live?.document, next.document, {
        ...(await client.fetchQuery({ ...catalogueQuery, staleTime: 0 })),
        flowId,
      }),
    staleTime: Number.POSITIVE_INFINITY,
    // The tools may be others by the next visit.
    gcTime: 0,
  });
  return (
    <Section title="New problems">
      <Loaded query={found}>
        {(problems) =>
          problems.length === 0 ? (
            <AllClear>No new problems.</AllClear>
          ) : (
            <ul className="-mx-2">
              {[...problems.entries()].map(([place, { severity, rule, at, message }]) => {
                const { icon: Icon, name, ink } = SEVERITIES[severity];
                return (
                  <li key={place}>
                    <button
                      type="button"
                      className="flex w-full gap-2 rounded-md px-2 py-1 text-left hover:bg-hover"
                      onClick={() => onSelect(at)}
                    >
                      <Icon role="img" aria-label={name} size={14} className={cn('mt-0.75', ink)} />
                      <span className="wrap-anywhere min-w-0">
                        {message}
                        <span className="block text-faint text-xs">
                          {names.of(at)} · {rule}
                        </span>
                      </span>
                    </button>
                  </li>
                );
              })}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
