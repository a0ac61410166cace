import type { ReactNode } from 'react';

export function StepPanel(_props: { id: string }): ReactNode {
  return null;
}
