import type { ReactNode } from 'react';

export function FlowSettings(): ReactNode {
  return null;
}
