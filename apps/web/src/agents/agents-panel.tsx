import type { ReactNode } from 'react';

export function AgentsPanel(): ReactNode {
  return null;
}
