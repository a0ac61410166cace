import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Input } from '../../ui/input.tsx';
import { usePendingText } from '../../ui/use-pending-text.ts';

interface AddByNameProps {
  noun: string;
  example?: string;
  faultOf: (name: string) => string | undefined;
  onAdd: (name: string) => void;
}

export function AddByName({ noun, example, faultOf, onAdd }: AddByNameProps): ReactNode {
  const {
    typed = '',
    type,
    settle: add,
  } = usePendingText((text) => {
    const name = text.trim();
    if (name && faultOf(name)) return false;
    if (name) onAdd(name);
    return true;
  });
  const fault = typed.trim() && faultOf(typed.trim());
  return (
    <form
      className="flex flex-wrap gap-1.5"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
      // A name that was typed and left looks added, so it is.
      onBlur={({ currentTarget, relatedTarget }) =>
        document.hasFocus() && !currentTarget.contains(relatedTarget) && add()
      }
    >
      <Input
        aria-label={`New ${noun}`}
        aria-invalid={Boolean(fault)}
        required
        spellCheck={false}
        placeholder={example ? `New ${noun}, such as ${example}` : `New ${noun}`}
        className="flex-1 border-dashed text-xs"
        value={typed}
        onChange={({ target }) => type(target.value)}
      />
      <Button type="submit" icon={Plus} aria-label={`Add ${noun}`}>
        Add
      </Button>
      {fault && (
        <p role="alert" className="w-full text-failed text-xs">
          {fault}
        </p>
      )}
    </form>
  );
}
