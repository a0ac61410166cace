import type { ReactNode } from 'react';

export function PreviewTab(): ReactNode {
  return null;
}
