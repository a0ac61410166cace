import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useHasRole } from '../../api/signed-in.ts';
import { catalogueQuery, toolSettingsQuery } from '../../api/tools.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Accounts } from './accounts.tsx';
import { AllowedHosts } from './allowed-hosts.tsx';
import { Apis } from './apis/apis.tsx';
import { Credentials } from './credentials.tsx';
import { McpServers } from './mcp-servers.tsx';
import { ToolTable } from './tool-table.tsx';
import { WhatsApp } from './whatsapp.tsx';

export function ToolsPage(): ReactNode {
  const isAdmin = useHasRole('admin');
  const catalogue = useQuery(catalogueQuery);
  return (
    <Page
      title="Tools"
      className="gap-7"
      description={`What agents and Action steps can call. ${isAdmin ? 'Secrets are stored encrypted, and never shown again.' : 'Admins set them up and test them.'}`}
    >
      <Loaded query={catalogue}>
        {({ tools }) => (
          <>
            <ToolTable tools={tools.filter((tool) => !tool.flow)} isAdmin={isAdmin} />
            {isAdmin && <Settings />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Settings(): ReactNode {
  const query = useQuery(toolSettingsQuery);
  return (
    <Loaded query={query}>
      {(settings) => (
        <>
          <McpServers
            settings={settings}
            description="Payment systems and the like. Their tools join the list above."
          />
          <Apis credentials={settings.credentials} />
          <Accounts />
          <WhatsApp account={settings.whatsApp} />
          <Credentials credentials={settings.credentials} />
          <AllowedHosts hosts={settings.allowedHosts} />
        </>
      )}
    </Loaded>
  );
}
