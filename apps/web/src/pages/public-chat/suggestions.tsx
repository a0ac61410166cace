import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';

interface SuggestionsProps {
  texts: string[];
  /** If it rejects, they are offered again. Saying why is up to the caller. */
  onChoose: (text: string) => Promise<unknown>;
}

/** First messages that a visitor can send with one tap. */
export function Suggestions({ texts, onChoose }: SuggestionsProps): ReactNode {
  const [isChosen, setIsChosen] = useState(false);
  if (isChosen || texts.length === 0) return null;
  const choose = (text: string): void => {
    setIsChosen(true);
    onChoose(text).catch(() => setIsChosen(false));
  };
  return (
    <ul aria-label="Suggestions" className="flex max-h-2/5 flex-wrap justify-end gap-2 overflow-y-auto px-3 pt-1 pb-3">
      {texts.map((text) => (
        <li key={text}>
          <Button
            dir="auto"
            className="wrap-anywhere h-auto whitespace-normal rounded-2xl py-1.5"
            onClick={() => choose(text)}
          >
            {text}
          </Button>
        </li>
      ))}
    </ul>
  );
}
