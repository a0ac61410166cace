import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Input } from '../../ui/input.tsx';

interface AddByNameProps {
  noun: string;
  example?: string;
  faultOf: (name: string) => string | undefined;
  onAdd: (name: string) => void;
}

export function AddByName({ noun, example, faultOf, onAdd }: AddByNameProps): ReactNode {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const fault = name && faultOf(name);
  const add = (): void => {
    if (!name || fault) return;
    onAdd(name);
    setTyped('');
  };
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
        onChange={({ target }) => setTyped(target.value)}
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
