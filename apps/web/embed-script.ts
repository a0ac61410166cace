import { type BuildEnvironmentOptions, build, type Plugin, type Rolldown } from 'vite';

/** /embed.js is a classic script, as a module can't find its own tag. */
export const EMBED_SCRIPT_BUILD: BuildEnvironmentOptions = {
  modulePreload: false,
  rolldownOptions: { input: 'src/app/embed/script.ts', output: { format: 'iife', entryFileNames: 'embed.js' } },
};

/** The dev server serves only modules, so this builds /embed.js each time that it is asked for. */
export function serveEmbedScript(): Plugin {
  return {
    name: 'serve-embed-script',
    configureServer({ middlewares, config: { root } }) {
      middlewares.use('/embed.js', (_request, response, next) => {
        build({ root, configFile: false, logLevel: 'error', build: { ...EMBED_SCRIPT_BUILD, write: false } })
          .then((built) => (built as Rolldown.RolldownOutput).output[0].code)
          .then((code) => response.setHeader('content-type', 'text/javascript').end(code), next);
      });
    },
  };
}
