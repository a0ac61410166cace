import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { providersQuery } from '../../api/models.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Prices } from './prices.tsx';
import { Providers } from './providers.tsx';
import { Speech } from './speech.tsx';
import { Spending } from './spending.tsx';

export function ModelsPage(): ReactNode {
  const query = useQuery(providersQuery);
  return (
    <Page title="Models" description="The services that agents and questions are sent to, and what they cost.">
      <Loaded query={query}>
        {(providers) => (
          <div className="flex flex-col gap-8">
            <Providers providers={providers} />
            {providers.length > 0 && <Prices providers={providers.map(({ name }) => name)} />}
            <Spending />
            {providers.length > 0 && <Speech providers={providers.map(({ name }) => name)} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
