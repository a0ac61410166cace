import type { ReactNode } from 'react';

export function ConnectionPanel(_props: { id: string }): ReactNode {
  return null;
}
