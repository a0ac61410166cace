import type { ModelSettings } from '@signalbox/contracts/models';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { modelSettingsQuery } from '../../api/models.ts';
import { Callout } from '../../ui/callout.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { ModelServerForm } from './model-server-form.tsx';

const NOTES: Record<ModelSettings['source'], string | undefined> = {
  none: 'No model server is set up, so steps that use a model fail. Rehearsals and tests need none.',
  environment: 'These settings come from OPENAI_BASE_URL and OPENAI_API_KEY. What you save here takes their place.',
  saved: undefined,
};

export function ModelsPage(): ReactNode {
  const query = useQuery(modelSettingsQuery);
  return (
    <Page
      title="Models"
      description="The server that agents and questions are sent to. Any that speaks OpenAI’s Chat Completions API will do."
    >
      <Loaded query={query}>
        {(settings) => (
          <div className="flex max-w-2xl flex-col gap-4">
            {NOTES[settings.source] && <Callout>{NOTES[settings.source]}</Callout>}
            <ModelServerForm settings={settings} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
