import type { Network } from '@signalbox/providers/network/connections';
import { emailTool } from '@signalbox/providers/tools/email';
import { postgresTool } from '@signalbox/providers/tools/postgres';
import { slackTool } from '@signalbox/providers/tools/slack';
import type { Platform } from '../../platform/platform.ts';
import { mailAccountIn } from '../../platform/settings/mail.ts';
import {
  type AccountDeps,
  findDatabase,
  findMailAccount,
  findSlackAccount,
  listPostgres,
  savedMailServer,
  savedSlack,
} from './accounts.ts';
import { withOutcomes } from './outcomes.ts';
import type { BuiltIn } from './tool-source.ts';

/** E-mail, Slack and Postgres, each with the accounts that admins have saved. */
export function accountTools(deps: AccountDeps & Pick<Platform, 'log'>, network: Network): BuiltIn[] {
  const { db } = deps;
  return [
    {
      tool: withOutcomes(deps, emailTool({ network, findAccount: () => findMailAccount(deps) })),
      account: async () => (await savedMailServer.read(db)) ?? (mailAccountIn(deps) && { problem: null }),
    },
    {
      tool: withOutcomes(deps, slackTool({ network, findAccount: () => findSlackAccount(deps) })),
      account: () => savedSlack.read(db),
    },
    {
      // One flow's faulty query says nothing of the tool, so its state goes by the checks alone.
      tool: postgresTool({ network, findDatabase: (name) => findDatabase(deps, name) }),
      async account() {
        const connections = await listPostgres(db);
        return connections.find(({ problem }) => !problem) ?? connections[0];
      },
      choices: async () => ({ connection: (await listPostgres(db)).map(({ name }) => name) }),
      modelsSeeChoices: true,
    },
  ];
}
