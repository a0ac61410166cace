import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type OpenApi, type Operation, operationsOf } from './openapi.ts';
import { OperationDetails } from './operation-details.tsx';

export function ReferencePage(): ReactNode {
  const operations = useQuery({
    queryKey: ['openapi'],
    queryFn: () => api.get('/openapi.json') as Promise<OpenApi>,
    select: operationsOf,
  });
  return (
    <Page
      title="API reference"
      description="The routes that other programs can rely on. A refusal has a status of 400 or more, and an error with a code and a message."
      actions={
        <a href={api.url('/openapi.json')} download className={buttonClass()}>
          OpenAPI document
        </a>
      }
    >
      <Loaded query={operations}>{(data) => <ByTag operations={data} />}</Loaded>
    </Page>
  );
}

function ByTag({ operations }: { operations: Operation[] }): ReactNode {
  return [...new Set(operations.flatMap(({ tags }) => tags))].sort().map((tag) => (
    <Section key={tag} title={tag} className="gap-1.5">
      {operations
        .filter(({ tags }) => tags.includes(tag))
        .map((operation) => (
          <OperationDetails key={operation.method + operation.path} operation={operation} />
        ))}
    </Section>
  ));
}
