import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { signInOptionsQuery } from '../../api/sign-in.ts';
import { buttonClass } from '../../ui/button.tsx';

/** Leads through the provider, if there is one, and back to the path `next`. */
export function SsoLink({ next }: { next: string }): ReactNode {
  const sso = useQuery(signInOptionsQuery).data?.sso;
  return (
    sso && (
      <a className={buttonClass()} href={`${sso.url}?${new URLSearchParams({ next })}`}>
        Continue with {sso.name}
      </a>
    )
  );
}
