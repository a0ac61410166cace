import type { ReactNode } from 'react';

export function EditorHeader(): ReactNode {
  return null;
}
