import { hasRole } from '@signalbox/contracts/accounts';
import { Link } from '@tanstack/react-router';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePerson } from '../api/signed-in.ts';
import { useWaitingReviews } from '../api/waiting-reviews.ts';
import { AccountMenu } from '../pages/accounts/account-menu.tsx';
import { cn } from '../ui/cn.ts';
import { showPalette } from '../ui/commands/palette-state.ts';
import { Kbd } from '../ui/kbd.tsx';
import { Logo } from '../ui/logo.tsx';
import { Tooltip } from '../ui/tooltip.tsx';
import { DESTINATIONS, type Destination } from './destinations.ts';
import { useWaitingHandovers } from './waiting-handovers.ts';

const ROW = 'flex h-8 items-center gap-2.5 rounded-md px-2 font-medium text-muted hover:bg-hover hover:text-ink';

function NavLink({
  destination: { to, label, icon: Icon },
  compact,
  waiting,
}: {
  destination: Destination;
  compact: boolean;
  waiting: number;
}): ReactNode {
  const link = (
    <Link
      to={to}
      aria-label={waiting > 0 ? `${label}, ${waiting} waiting` : label}
      className={cn(ROW, 'relative shrink-0 aria-[current]:bg-hover aria-[current]:text-ink')}
    >
      <Icon aria-hidden size={16} />
      {!compact && label}
      {waiting > 0 && (
        <span
          data-count={waiting > 99 ? '99+' : waiting}
          className={cn(
            'min-w-4 rounded-full bg-accent px-1 text-center text-2xs text-inverse tabular-nums before:content-[attr(data-count)]',
            compact ? 'absolute -top-0.5 -right-1' : 'ml-auto',
          )}
        />
      )}
    </Link>
  );
  return compact ? (
    <Tooltip content={label} side="right">
      {link}
    </Tooltip>
  ) : (
    link
  );
}

/** A column of names, or of icons when `compact`. On a phone it lies along the top. */
export function Sidebar({ compact }: { compact: boolean }): ReactNode {
  const { role } = usePerson();
  const waiting: Record<string, number> = { '/reviews': useWaitingReviews(), '/handovers': useWaitingHandovers() };
  const allowed = DESTINATIONS.filter((destination) => hasRole(role, destination.role));
  const groups = [...new Set(allowed.map(({ group }) => group))];
  return (
    <nav
      aria-label="Main"
      className={cn(
        'flex shrink-0 gap-1 whitespace-nowrap p-2 max-md:border-b md:flex-col md:gap-2 md:border-r',
        !compact && 'md:w-52',
      )}
    >
      <Link
        to="/"
        aria-label="Signalbox"
        className="flex h-8 shrink-0 items-center gap-2 rounded-md px-1.25 font-semibold text-base tracking-tight"
      >
        <Logo />
        {!compact && <span className="max-md:hidden">Signalbox</span>}
      </Link>
      <Tooltip content="Search or run a command" shortcut="$mod+k" side="right">
        <button
          type="button"
          aria-label={compact ? 'Search' : undefined}
          onClick={() => showPalette('palette')}
          className={cn(ROW, 'shrink-0 max-md:hidden', !compact && 'border bg-surface font-normal')}
        >
          <Search aria-hidden size={16} />
          {!compact && (
            <span className="flex flex-1 items-center justify-between">
              Search <Kbd keys="$mod+k" />
            </span>
          )}
        </button>
      </Tooltip>
      {/* Only the links scroll, so that the account menu stays in view however large the text is. */}
      <div className="-m-1 flex min-h-0 min-w-0 flex-1 gap-1 overflow-auto p-1 md:flex-col md:gap-2">
        {groups.map((group) => (
          <div key={group} className={cn('flex gap-px md:flex-col', group === 'Help' ? 'md:mt-auto' : 'md:mb-2')}>
            {allowed
              .filter((destination) => destination.group === group)
              .map((destination) => (
                <NavLink
                  key={destination.to}
                  destination={destination}
                  compact={compact}
                  waiting={waiting[destination.to] ?? 0}
                />
              ))}
          </div>
        ))}
      </div>
      <AccountMenu compact={compact} />
    </nav>
  );
}
