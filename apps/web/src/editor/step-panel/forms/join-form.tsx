import type { ReactNode } from 'react';
import { Callout } from '../../../ui/callout.tsx';

export function JoinForm(): ReactNode {
  return (
    <Callout>
      A join brings branches together. It runs once, when at least one of its connections has passed and nothing more
      can arrive by the others. Each of them may have its own condition.
    </Callout>
  );
}
