import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { Button } from './button.tsx';
import { cn } from './cn.ts';

const widths = { sm: 'max-w-md', md: 'max-w-xl', lg: 'max-w-3xl', xl: 'max-w-6xl' };

interface DialogProps {
  /** Left out where the dialog is rendered only while it is open. */
  open?: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  size?: keyof typeof widths;
  footer?: ReactNode;
  /** Makes the dialog a form, which Enter or a `type="submit"` button in the footer sends. */
  onSubmit?: (form: FormData) => void;
  /** A click beside it leaves it open, as what it shows can't be had again. */
  insistent?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Dialog({
  open = true,
  onClose,
  title,
  description,
  size = 'sm',
  footer,
  onSubmit,
  insistent,
  className,
  children,
}: DialogProps): ReactNode {
  const opener = useRef<Element>(null);
  const Body = onSubmit ? 'form' : 'div';
  return (
    <Radix.Root open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 bg-scrim" onClick={insistent ? undefined : onClose} />
        <Radix.Content
          {...(description ? {} : { 'aria-describedby': undefined })}
          // It closes at a click, as only then is it known whether this is the second half of the one that opened it.
          onPointerDownOutside={(event) => event.preventDefault()}
          onOpenAutoFocus={() => {
            opener.current = document.activeElement;
          }}
          onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
          className={cn(
            'floating fixed inset-x-3 top-[8vh] mx-auto flex max-h-[84vh] flex-col rounded-xl',
            widths[size],
          )}
        >
          <header className="px-5 pt-4 pr-12 pb-2">
            <Radix.Title className="wrap-anywhere font-semibold text-base">{title}</Radix.Title>
            {description && <Radix.Description className="mt-0.5 text-muted">{description}</Radix.Description>}
          </header>
          <Body
            className="flex min-h-0 flex-col"
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              onSubmit?.(new FormData(event.target as HTMLFormElement));
            }}
          >
            <div className={cn('flex flex-col gap-4 overflow-y-auto px-5 pt-2 pb-5 empty:p-1', className)}>
              {children}
            </div>
            {footer && (
              <footer className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">{footer}</footer>
            )}
          </Body>
          <Radix.Close asChild>
            <Button
              variant="ghost"
              size="sm"
              icon={X}
              aria-label="Close"
              className="absolute top-3.5 right-3.5 w-7 px-0"
            />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
