import type { ReactNode } from 'react';

export function TestRequest(): ReactNode {
  return null;
}
