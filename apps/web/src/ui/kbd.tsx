import type { ReactNode } from 'react';

const onApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

const keyNames = new Map([
  ['mod', onApple ? '⌘' : 'Ctrl'],
  ['$mod', onApple ? '⌘' : 'Ctrl'],
  ['alt', onApple ? '⌥' : 'Alt'],
  ['escape', 'Esc'],
  ['equal', '+'],
  ['minus', '−'],
  ['slash', '/'],
  ['arrowup', '↑'],
  ['arrowdown', '↓'],
  ['arrowleft', '←'],
  ['arrowright', '→'],
]);

/** Shows a shortcut such as `mod+shift+z` as this computer's keys. */
export function Kbd({ keys }: { keys: string }): ReactNode {
  return (
    <span className="inline-flex shrink-0 gap-0.5">
      {keys.split(/\+(?!$)/).map((key) => (
        <kbd
          key={key}
          className="min-w-4.5 rounded border bg-sunken px-1 text-center font-sans text-2xs text-muted capitalize"
        >
          {keyNames.get(key.toLowerCase()) ?? key.replace(/^(Digit|Key)/, '')}
        </kbd>
      ))}
    </span>
  );
}
