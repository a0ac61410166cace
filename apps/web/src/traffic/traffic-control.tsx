import type { ReactNode } from 'react';

export function TrafficControl(): ReactNode {
  return null;
}
