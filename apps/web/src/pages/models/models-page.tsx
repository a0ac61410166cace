import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { providersQuery } from '../../api/models.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Providers } from './providers.tsx';

export function ModelsPage(): ReactNode {
  const query = useQuery(providersQuery);
  return (
    <Page title="Models" description="The services that agents and questions are sent to.">
      <Loaded query={query}>
        {(providers) => (
          <div className="flex flex-col gap-8">
            <Providers providers={providers} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
