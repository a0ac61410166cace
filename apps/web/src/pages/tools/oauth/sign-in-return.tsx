import type { OAuthOwner } from '@signalbox/contracts/tools';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../../api/client.ts';
import { announceCheck } from '../../../api/tools.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { Page } from '../../../ui/page.tsx';
import { Loading } from '../../../ui/states.tsx';

/** Where a provider sends an admin back to. */
export function SignInReturn({ kind, slug }: OAuthOwner): ReactNode {
  const navigate = useNavigate();
  const [query] = useState(location.search);
  // A query and not a mutation, so that it is sent once however often this mounts.
  const { data, error } = useQuery({
    queryKey: ['sign-in', query],
    queryFn: () => api.post('/tools/sign-ins/finish', { body: { kind, slug, query } }),
    staleTime: 'static',
    retry: false,
  });
  useEffect(() => {
    if (!data?.ok) return;
    void announceCheck(data);
    void navigate({ to: '/tools', replace: true });
  }, [data, navigate]);
  const fault = data?.ok ? undefined : (data ?? error)?.message;
  const back = (
    <Link to="/tools" replace className={buttonClass()}>
      Back to Tools
    </Link>
  );
  return (
    <Page title={`Signing in to ${slug}`}>
      {fault ? (
        <Callout tone="failed" actions={back}>
          {fault}
        </Callout>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
