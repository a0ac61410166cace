import type { ProviderDraft, SaveProvider } from '@signalbox/contracts/models';
import { MAIN_PROVIDER } from '@signalbox/providers/models/server';
import { type Actor, recordAudit } from '../../platform/audit/audit.ts';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { requireSameServer } from '../../platform/secrets/kept-secret.ts';
import type { ModelDeps } from './deps.ts';
import { type KnownProvider, knownProviders } from './providers.ts';
import { forgetSpeechModelsOf } from './speech-models.ts';

/** One admin's changes to the providers, made and recorded together. */
export class ProviderChanges {
  readonly #known: KnownProvider[];
  readonly #deps: ModelDeps;
  readonly #tx: Transaction;
  readonly #actor: Actor;

  /** Admins take turns, as which provider is the default depends on all of them. */
  static make(deps: ModelDeps, actor: Actor, change: (changes: ProviderChanges) => Promise<void>): Promise<void> {
    return deps.db.$transaction(async (tx) => {
      await tx.$executeRaw`select pg_advisory_xact_lock(hashtext('signalbox model providers'))`;
      await change(new ProviderChanges(deps, tx, actor, await knownProviders({ db: tx, env: deps.env })));
    });
  }

  private constructor(deps: ModelDeps, tx: Transaction, actor: Actor, known: KnownProvider[]) {
    this.#deps = deps;
    this.#tx = tx;
    this.#actor = actor;
    this.#known = known;
  }

  /** With no name, the default one. */
  find(name?: string): KnownProvider | undefined {
    return this.#known.find((each) => (name === undefined ? each.isDefault : each.name === name));
  }

  /** Where there is no default provider, this one becomes it. */
  async save(name: string, { apiKey, ...settings }: SaveProvider): Promise<void> {
    const { baseUrl, defaultModel, timeoutSeconds, preset = null, streamChatsAtOnce = null } = settings;
    const sealedKey = sealedKeyFor(this.#deps, this.find(name), { apiKey, baseUrl }) ?? null;
    const isDefault = (this.find()?.name ?? name) === name || null;
    const row = { baseUrl, defaultModel, timeoutSeconds, preset, streamChatsAtOnce, sealedKey, isDefault };
    await this.#tx.modelProvider.upsert({ where: { name }, create: { name, ...row }, update: row });
    const details = { provider: name, defaultModel, keyChanged: apiKey !== undefined };
    await this.#record('saved', new URL(baseUrl).host, details);
  }

  async makeDefault({ name, source }: KnownProvider): Promise<void> {
    if (source === 'environment' && name !== MAIN_PROVIDER) {
      throw new ApiError(
        409,
        `"${name}" comes from the environment. Save it here first, and then make it the default.`,
      );
    }
    await this.#tx.modelProvider.updateMany({ where: { isDefault: true }, data: { isDefault: null } });
    await this.#tx.modelProvider.updateMany({ where: { name }, data: { isDefault: true } });
    await this.#record('made-default', name);
  }

  /** No other saved provider becomes the default, as flows' data would go where nobody had sent it. */
  async remove({ name, source, baseUrl }: KnownProvider): Promise<void> {
    if (source === 'environment') throw new ApiError(409, `"${name}" comes from the environment. Remove it there.`);
    await this.#tx.modelProvider.delete({ where: { name } });
    // Another service may be given the name.
    await this.#tx.modelPrice.deleteMany({ where: { provider: name } });
    await forgetSpeechModelsOf(this.#tx, name);
    await this.#record('removed', new URL(baseUrl).host, { provider: name });
  }

  #record(what: string, subject: string, details?: object): Promise<void> {
    return recordAudit(this.#tx, { actor: this.#actor, action: `model-server.${what}`, subject, details });
  }
}

/** The key that was typed, or else the provider's own, which goes to no other server. */
export function sealedKeyFor(
  { secrets }: ModelDeps,
  current: KnownProvider | undefined,
  { apiKey, baseUrl }: ProviderDraft,
): string | undefined {
  if (apiKey !== undefined) return apiKey === null ? undefined : secrets.seal(apiKey);
  const kept = current?.apiKey ? secrets.seal(current.apiKey) : current?.sealedKey;
  if (current && kept) requireSameServer(current.baseUrl, baseUrl, 'apiKey');
  return kept;
}
