import type { ReactNode } from 'react';

export function TestsTab(): ReactNode {
  return null;
}
