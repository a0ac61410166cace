import { type SaveWhatsApp, saveWhatsAppSchema, testResultSchema } from '@signalbox/contracts/tools';
import { TOOLS_PAGE } from '@signalbox/providers/problem';
import { describeWhatsAppAccount } from '@signalbox/providers/tools/whatsapp';
import { personOf } from '../../platform/access/caller.ts';
import { recordAudit } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { App } from '../../platform/http/app.ts';
import { testResultOf } from '../../platform/http/test-result.ts';
import { requireSameServer } from '../../platform/secrets/kept-secret.ts';
import { unseal } from '../../platform/secrets/unseal.ts';
import type { ToolDeps } from './deps.ts';
import { savedWebhook, savedWhatsApp, webhookVerified } from './whatsapp-account.ts';

export function whatsAppRoutes(app: App, deps: ToolDeps): void {
  const { db, secrets, toolbox } = deps;
  const config = { access: 'admin' } as const;

  /** Saving checks the account, without sending a message. One that fails the check is saved all the same. */
  app.put(
    '/api/tools/whatsapp',
    { config, schema: { body: saveWhatsAppSchema, response: { 200: testResultSchema } } },
    async (request) => {
      const { baseUrl, phoneNumberId } = request.body;
      const sealedToken = await tokenToSave(deps, request.body);
      const check = await testResultOf(async () => {
        const account = { baseUrl, phoneNumberId, accessToken: unseal(secrets, sealedToken, TOOLS_PAGE) };
        return `Connected as ${await describeWhatsAppAccount(account, await toolbox.network())}.`;
      });
      await db.$transaction(async (tx) => {
        await savedWhatsApp.write(tx, {
          baseUrl,
          phoneNumberId,
          sealedToken,
          problem: check.ok ? null : check.message,
        });
        await tx.toolOutcome.deleteMany({ where: { tool: 'whatsapp' } });
        await recordAudit(tx, { actor: personOf(request), action: 'whatsapp.saved', subject: phoneNumberId });
      });
      return check;
    },
  );

  app.delete('/api/tools/whatsapp', { config }, async (request, reply) => {
    await db.$transaction(async (tx) => {
      await savedWhatsApp.remove(tx);
      await savedWebhook.remove(tx);
      await webhookVerified.remove(tx);
      await recordAudit(tx, { actor: personOf(request), action: 'whatsapp.removed', subject: 'WhatsApp' });
    });
    return reply.status(204).send();
  });
}

async function tokenToSave({ db, secrets }: ToolDeps, { accessToken, baseUrl }: SaveWhatsApp): Promise<string> {
  if (accessToken !== undefined) return secrets.seal(accessToken);
  const saved = await savedWhatsApp.read(db);
  if (!saved) throw new ApiError(400, 'Enter the access token.', { field: 'accessToken' });
  requireSameServer(saved.baseUrl, baseUrl, 'accessToken');
  return saved.sealedToken;
}
