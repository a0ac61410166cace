import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from '../../../ui/cn.ts';
import type { Offer } from './offers.ts';

interface OfferListProps {
  id: string;
  offers: Offer[];
  active: number;
  onChoose: (offer: Offer) => void;
}

const keepFocus = (event: { preventDefault(): void }): void => event.preventDefault();
const reveal = (row: HTMLElement | null): void => void row?.scrollIntoView({ block: 'nearest' });

/** The list under a template field. The focus stays in the field, which also takes the keys. */
export function OfferList({ id, offers, active, onChoose }: OfferListProps): ReactNode {
  return (
    <Popover.Portal>
      <Popover.Content
        id={id}
        role="listbox"
        aria-label="Values"
        align="start"
        sideOffset={4}
        collisionPadding={8}
        onOpenAutoFocus={keepFocus}
        onCloseAutoFocus={keepFocus}
        onMouseDown={keepFocus}
        className="floating max-h-56 w-(--radix-popover-trigger-width) min-w-72 scroll-pb-8 overflow-y-auto p-1"
      >
        {offers.map((offer, index) => (
          <button
            key={offer.label}
            id={`${id}-${index}`}
            ref={index === active ? reveal : undefined}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => onChoose(offer)}
            className={cn(
              'menu-row h-auto min-h-7 w-full flex-wrap justify-between gap-x-4 gap-y-0 hover:bg-hover',
              offer.pinned && '-bottom-1 sticky rounded-t-none border-t not-aria-selected:bg-raised',
            )}
          >
            <span className="truncate font-mono text-xs">{offer.label}</span>
            <span className="truncate text-faint text-xs">{offer.caption}</span>
            {index === active && offer.help && (
              <span className="basis-full whitespace-normal pb-1 text-left text-muted text-xs">{offer.help}</span>
            )}
          </button>
        ))}
      </Popover.Content>
    </Popover.Portal>
  );
}
