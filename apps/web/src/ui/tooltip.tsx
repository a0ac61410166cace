import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Kbd } from './kbd.tsx';

interface TooltipProps {
  content: ReactNode;
  shortcut?: string;
  side?: Radix.TooltipContentProps['side'];
  children: ReactElement;
}

export function Tooltip({ content, shortcut, side, children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger
        asChild
        // Focus that returns from a menu or a dialog after a click shouldn't raise a tooltip.
        onFocus={(event) => event.currentTarget.matches(':focus-visible') || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          side={side}
          sideOffset={6}
          collisionPadding={8}
          className="floating flex max-w-72 items-center gap-2 px-2 py-1 text-xs"
        >
          {content}
          {shortcut && <Kbd keys={shortcut} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
