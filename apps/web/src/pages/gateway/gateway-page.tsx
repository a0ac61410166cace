import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { urlOf } from '../../api/client.ts';
import { toolSettingsQuery } from '../../api/tools.ts';
import { buttonClass } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Page } from '../../ui/page.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { McpServers } from '../tools/mcp-servers.tsx';
import { Agents } from './agents.tsx';
import { EntryPolicy } from './entry-policy.tsx';

const fullUrl = (path: string): string => location.origin + urlOf(path);

export function GatewayPage(): ReactNode {
  const query = useQuery(toolSettingsQuery);
  const curl = [
    `curl '${fullUrl('/decisions')}' -H "Authorization: Bearer $AGENT_KEY" -H 'Content-Type: application/json'`,
    `-d '{"tool": "issue_refund", "server": "payments", "args": {"amount": 10, "currency": "USD"}}'`,
  ];
  return (
    <Page
      title="Gateway"
      className="gap-7"
      description="Point an agent at Signalbox in place of its MCP server, and the entry policy decides each of its tool calls."
      actions={
        <Link to="/audit" className={buttonClass()}>
          Audit log
        </Link>
      }
    >
      <Loaded query={query}>
        {(settings) => (
          <>
            <EntryPolicy />
            <McpServers
              settings={settings}
              description="Each is served with its tool names unchanged. A client sends its agent’s key as a bearer token."
              endpointOf={(slug) => fullUrl(`/mcp/${slug}`)}
            />
            <Agents />
            <Section
              title="Decision API"
              description="For an agent that makes its calls itself. The answer is approve, deny, or a review to wait on."
            >
              <CopyField label="curl for a decision" value={curl.join(' \\\n  ')} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
