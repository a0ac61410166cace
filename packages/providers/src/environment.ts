import type { Providers } from './answer.ts';
import { type ModelServer, OPENAI_URL } from './models/server.ts';
import { CallProblem } from './problem.ts';
import { httpTool } from './tools/http.ts';

type Environment = Record<string, string | undefined>;

export function modelServerIn(environment: Environment): ModelServer | undefined {
  const { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: apiKey, OPENAI_MODEL: defaultModel } = environment;
  const streamChatsAtOnce = environment.SIGNALBOX_STREAM_CHATS === 'true';
  return baseUrl || apiKey ? { baseUrl: baseUrl || OPENAI_URL, apiKey, defaultModel, streamChatsAtOnce } : undefined;
}

export function allowedHostsIn(environment: Environment): string[] {
  return environment.SIGNALBOX_ALLOWED_HOSTS?.match(/[^\s,]+/g) ?? [];
}

/** What a run has without a server: a model, and the HTTP tool. */
export function providersFromEnvironment(environment: Environment): Providers {
  const needsServer = async (what: string): Promise<never> => {
    throw new CallProblem(`${what} is not connected on the command line. Run the flow on a server, or use a script.`);
  };
  const http = httpTool({
    network: { allowedHosts: allowedHostsIn(environment) },
    findCredential: (name) => needsServer(`The credential "${name}"`),
  });
  return {
    modelServer: async () => modelServerIn(environment),
    findTool: async (name) => (name === http.name ? http : needsServer(`The tool "${name}"`)),
    knowledgeTool: () => needsServer('Knowledge'),
  };
}
