import type { ComponentProps, ReactNode } from 'react';
import { Input } from './input.tsx';

/** A secret never comes back from the server, so a saved one shows only as a placeholder. */
export function SecretInput({ saved, ...rest }: ComponentProps<'input'> & { saved?: boolean }): ReactNode {
  const placeholder = saved ? 'Saved. Type to replace it.' : undefined;
  return <Input type="password" autoComplete="new-password" placeholder={placeholder} {...rest} />;
}
