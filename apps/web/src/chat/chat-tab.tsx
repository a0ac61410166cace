import type { ReactNode } from 'react';

export function ChatTab(): ReactNode {
  return null;
}
