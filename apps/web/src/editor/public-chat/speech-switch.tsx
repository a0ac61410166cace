import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { speechModelsQuery } from '../../api/models.ts';
import { Switch } from '../../ui/toggles.tsx';

export function SpeechSwitch({ isOn, onChange }: { isOn: boolean; onChange: (isOn: boolean) => void }): ReactNode {
  const models = useQuery(speechModelsQuery).data;
  const hint =
    models && !models.listening && !models.speaking
      ? 'This needs a speech model. Choose one on the Models page.'
      : 'Visitors can say a message and hear replies. Each time counts as one of the day’s messages.';
  return <Switch label="Speak and listen" hint={hint} checked={isOn} onChange={onChange} />;
}
