import { PROVIDER_NAME } from '@signalbox/graph';
import type { Providers } from './answer.ts';
import { PRESETS, type PresetName } from './models/presets.ts';
import { MAIN_PROVIDER, type ModelServer, OPENAI_URL } from './models/server.ts';
import { CallProblem } from './problem.ts';
import { httpTool } from './tools/http.ts';
import { readFileTool } from './tools/read-file.ts';
import { writeFileTool } from './tools/write-file.ts';

type Environment = Record<string, string | undefined>;

/** The main provider, from `OPENAI_*`, and one more for each `SIGNALBOX_PROVIDER_<NAME>_URL`. */
export function modelServersIn(environment: Environment): ModelServer[] {
  const { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: apiKey, OPENAI_MODEL: defaultModel } = environment;
  const streamChatsAtOnce = environment.SIGNALBOX_STREAM_CHATS === 'true';
  const main = { name: MAIN_PROVIDER, baseUrl: baseUrl || OPENAI_URL, apiKey, defaultModel, streamChatsAtOnce };
  const servers = new Map<string, ModelServer>(baseUrl || apiKey ? [[main.name, main]] : []);
  for (const [variable, url] of Object.entries(environment)) {
    const [, prefix, word = ''] = /^(SIGNALBOX_PROVIDER_(\w+))_URL$/.exec(variable) ?? [];
    const name = word.toLowerCase().replaceAll('_', '-');
    if (!url || !PROVIDER_NAME.test(name)) continue;
    const preset = (Object.keys(PRESETS) as PresetName[]).find((each) => each === environment[`${prefix}_PRESET`]);
    const [apiKey, defaultModel] = [environment[`${prefix}_KEY`], environment[`${prefix}_MODEL`]];
    servers.set(name, { name, baseUrl: url, preset, apiKey, defaultModel });
  }
  return [...servers.values()];
}

export function allowedHostsIn(environment: Environment): string[] {
  return environment.SIGNALBOX_ALLOWED_HOSTS?.match(/[^\s,]+/g) ?? [];
}

/** What a run has without a server: a model, and the tools that need no account. */
export function providersFromEnvironment(environment: Environment): Providers {
  const needsServer = async (what: string): Promise<never> => {
    throw new CallProblem(`${what} is not connected on the command line. Run the flow on a server, or use a script.`);
  };
  const http = httpTool({
    network: { allowedHosts: allowedHostsIn(environment) },
    findCredential: (name) => needsServer(`The credential "${name}"`),
  });
  return {
    async modelServer(name) {
      const server = modelServersIn(environment).find((each) => each.name === (name ?? MAIN_PROVIDER));
      if (server || name === undefined) return server;
      const prefix = `SIGNALBOX_PROVIDER_${name.toUpperCase().replaceAll('-', '_')}`;
      throw new CallProblem(
        `There is no model provider "${name}" on the command line. Set ${prefix}_URL and ${prefix}_KEY.`,
      );
    },
    findTool: async (name) =>
      [http, readFileTool, writeFileTool].find((tool) => tool.name === name) ?? needsServer(`The tool "${name}"`),
    knowledgeTool: () => needsServer('Knowledge'),
  };
}
