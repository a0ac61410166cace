import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Combobox, type Suggestion } from '../../../ui/combobox.tsx';
import { usePendingText } from '../../../ui/use-pending-text.ts';

const BREAK = /[\r\n\t]/;

interface ListInputProps {
  label: string;
  placeholder: string;
  items: string[];
  options: Suggestion[];
  /** The items in one line of what was typed or pasted. Without it, the line is one item. */
  read?: (line: string) => string[];
  onAdd: (texts: string[]) => void;
  onRemove: (index: number) => void;
}

/** Several values, added one at a time or pasted a line or a cell each. What is typed and left is added too. */
export function ListInput({
  label,
  placeholder,
  items,
  options,
  read = (line) => [line],
  onAdd,
  onRemove,
}: ListInputProps): ReactNode {
  const {
    typed = '',
    type,
    settle,
  } = usePendingText((text) => {
    const lines = text.split(BREAK).map((line) => line.trim());
    const fresh = [...new Set(lines.flatMap((line) => read(line)))].filter((it) => it && !items.includes(it));
    if (fresh.length > 0) onAdd(fresh);
    return true;
  });
  const add = (text: string): void => {
    type(text);
    settle();
  };
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <Combobox
        aria-label={label}
        placeholder={placeholder}
        className="h-7 px-2 text-xs"
        value={typed}
        options={options.filter(({ value }) => !items.includes(value))}
        onChange={type}
        onChoose={add}
        onBlur={settle}
        onKeyDown={({ key, currentTarget, nativeEvent }) => {
          const picksSuggestion = currentTarget.getAttribute('aria-activedescendant');
          if (key === 'Enter' && !picksSuggestion && !nativeEvent.isComposing) settle();
        }}
        onPaste={(event) => {
          const text = event.clipboardData.getData('text');
          if (!BREAK.test(text)) return;
          event.preventDefault();
          add(text);
        }}
      />
      <ul className="flex flex-wrap gap-1 empty:hidden">
        {[...items.entries()].map(([index, item]) => (
          <li key={index} className="flex h-6 max-w-full items-center rounded-md bg-hover pl-1.5 text-xs">
            <span className="truncate">{item}</span>
            <button
              type="button"
              aria-label={`Remove ${item}`}
              onClick={() => onRemove(index)}
              className="grid size-6 shrink-0 place-items-center rounded-md text-faint hover:text-ink"
            >
              <X aria-hidden size={12} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
