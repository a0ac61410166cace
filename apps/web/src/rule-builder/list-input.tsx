import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Combobox, type Suggestion } from '../ui/combobox.tsx';

interface ListInputProps {
  label: string;
  placeholder: string;
  items: string[];
  options: Suggestion[];
  onAdd: (texts: string[]) => void;
  onRemove: (index: number) => void;
}

/** Several values, added one at a time or pasted a line each. What is typed and left is added too. */
export function ListInput({ label, placeholder, items, options, onAdd, onRemove }: ListInputProps): ReactNode {
  const [typed, setTyped] = useState('');
  const add = (text: string): void => {
    const fresh = [...new Set(text.split('\n').map((line) => line.trim()))].filter((it) => it && !items.includes(it));
    if (fresh.length > 0) onAdd(fresh);
    setTyped('');
  };
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <Combobox
        aria-label={label}
        placeholder={placeholder}
        className="h-7 px-2 text-xs"
        value={typed}
        options={options.filter(({ value }) => !items.includes(value))}
        onChange={setTyped}
        onChoose={add}
        onBlur={() => add(typed)}
        onKeyDown={({ key, currentTarget, nativeEvent }) => {
          const picksSuggestion = currentTarget.getAttribute('aria-activedescendant');
          if (key === 'Enter' && !picksSuggestion && !nativeEvent.isComposing) add(typed);
        }}
        onPaste={(event) => {
          const text = event.clipboardData.getData('text');
          if (!text.includes('\n')) return;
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
