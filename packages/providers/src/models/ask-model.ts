import type { AgentCall, ModelCall, ModelReport } from '@signalbox/engine';
import { parseModelName } from '@signalbox/graph';
import { CallProblem, MODELS_PAGE, RetryableError } from '../problem.ts';
import { complete, type Exchange, type Listener } from './completion.ts';
import { DeclinedError } from './errors.ts';
import { DEFAULT_MODEL, type ModelServer, type Target } from './server.ts';

export interface ModelServers {
  /** With no name, the default provider. */
  modelServer(name?: string): Promise<ModelServer | undefined>;
}

export interface ModelListener extends Listener {
  onFallback?(fallback: NonNullable<ModelReport['fallback']>): void;
}

/** The provider and model that a flow's name for a model stands for. */
async function findModel(servers: ModelServers, name: string | undefined): Promise<Target> {
  const { provider, model } = parseModelName(name);
  const server = await servers.modelServer(provider);
  if (server) return { server, model: model || server.defaultModel || DEFAULT_MODEL };
  throw new CallProblem(
    provider === undefined
      ? 'No model is set up. Add a default provider on the Models page or set OPENAI_API_KEY. A rehearsal needs neither.'
      : `There is no model provider "${provider}". Add it on the Models page, or choose another model than ${name}.`,
    MODELS_PAGE,
  );
}

/** Asks the call's model, and its fallback if the fault is that model's or its provider's. */
export async function askModel<Result>(
  servers: ModelServers,
  call: ModelCall & Pick<AgentCall, 'settings'>,
  listener: ModelListener,
  exchange: () => Exchange<Result> | Promise<Exchange<Result>>,
): Promise<Result> {
  let mayFallBack = true;
  const ours = async <Given>(work: () => Given | Promise<Given>): Promise<Given> => {
    try {
      return await work();
    } catch (thrown) {
      mayFallBack = false;
      throw thrown;
    }
  };
  const { onText, meter } = listener;
  const watched: Listener = {
    ...listener,
    meter: meter && ((model) => ours(() => meter(model))),
    onText:
      onText &&
      ((text, offset) => {
        mayFallBack = false;
        onText(text, offset);
      }),
  };
  const ask = async (target: Target): Promise<Result> =>
    complete(target, { ...(await ours(exchange)), settings: call.settings }, watched);

  let first: Target | undefined;
  try {
    first = await findModel(servers, call.model);
    return await ask(first);
  } catch (failure) {
    const model = call.fallbackModel;
    if (!model || !mayFallBack || !(failure instanceof CallProblem) || failure instanceof DeclinedError) throw failure;
    listener.signal?.throwIfAborted();
    try {
      const second = await findModel(servers, model);
      if (second.server.name === first?.server.name && second.model === first.model) throw failure;
      const result = await ask({ ...second, isFallback: true });
      listener.onFallback?.({
        model,
        insteadOf: call.model ?? first?.model ?? 'the default model',
        why: failure.message,
      });
      return result;
    } catch (thrown) {
      throw thrown instanceof CallProblem && thrown !== failure ? bothFailed(failure, model, thrown) : thrown;
    }
  }
}

/** Another attempt is worth making if either model may answer it. */
function bothFailed(first: CallProblem, fallbackModel: string, second: CallProblem): CallProblem {
  const hopeful =
    second instanceof DeclinedError ? undefined : [first, second].find((each) => each instanceof RetryableError);
  const message = `${first.message} The fallback, ${fallbackModel}, failed too: ${second.message}`;
  return new (hopeful ? RetryableError : CallProblem)(message, first.link ?? second.link).answeredWith(
    (hopeful ?? second).reply,
  );
}
