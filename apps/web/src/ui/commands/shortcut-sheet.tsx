import type { ReactNode } from 'react';
import { Dialog } from '../dialog.tsx';
import { Kbd } from '../kbd.tsx';
import { Section } from '../section.tsx';
import { useCommandList } from './commands.ts';
import { showPalette } from './palette-state.ts';

export function ShortcutSheet(): ReactNode {
  const bound = useCommandList().flatMap(({ shortcuts: [keys] = [], ...command }) =>
    keys && (command.hasShortcut?.() ?? true) ? { ...command, keys } : [],
  );
  const groups = [...new Set(bound.map(({ group }) => group))];
  return (
    <Dialog
      size="xl"
      title="Keyboard shortcuts"
      description="Those that work on this screen. Every other action is in the command palette."
      onClose={() => showPalette(undefined)}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can outgrow the screen, and the keyboard must scroll it. */}
      <section tabIndex={0} aria-label="Shortcuts" className="outline-offset-4 gap-x-10 sm:columns-2 lg:columns-3">
        {groups.map((group) => (
          <Section key={group} title={group} className="mb-4 break-inside-avoid gap-1">
            <dl>
              {bound
                .filter((command) => command.group === group)
                .map(({ id, label, keys }) => (
                  <div key={id} className="flex h-6.5 items-center justify-between gap-3">
                    <dt className="truncate text-muted">{label}</dt>
                    <dd>
                      <Kbd keys={keys} />
                    </dd>
                  </div>
                ))}
            </dl>
          </Section>
        ))}
      </section>
    </Dialog>
  );
}
