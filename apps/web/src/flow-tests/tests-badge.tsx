import type { ReactNode } from 'react';

export function TestsBadge(): ReactNode {
  return null;
}
