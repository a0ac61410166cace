import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { earlyIcons } from './early-icons.ts';
import { serveEmbedScript } from './embed-script.ts';
import { trimFonts } from './trim-fonts.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

function chunk(name: string, paths: string[]): { name: string; test: (id: string) => boolean } {
  return { name, test: (id) => paths.some((path) => id.includes(`/${path}`)) };
}

// Left alone, a first load is a hundred small files, which compress badly. Each of these takes in all that its modules
// import and no earlier one has, so `shared` is what keeps other pages from fetching the editor.
const FIRST_CHUNKS = [
  chunk('app', [
    'src/main.tsx',
    'app/app-frame.tsx',
    'useSuspenseQuery.js',
    '@tanstack/react-router',
    '@tanstack/router-core',
    'zustand/',
  ]),
  chunk('shared', [
    'shape/shape.ts',
    'document/basics.ts',
    'graph/src/limits.ts',
    'words/sentence.ts',
    'words/counted.ts',
    'conditions/src/condition.ts',
    'conditions/src/scope.ts',
    'conditions/src/json.ts',
    'edits/place.ts',
    'reports/costs.ts',
    'api/flows.ts',
    'api/models.ts',
    'api/tools.ts',
    'api/variables.ts',
    'flow-ui/flows/may-rename.ts',
    'ui/form-dialog.tsx',
    'ui/lost-focus.ts',
    'ui/popover.tsx',
    'ui/tabs.tsx',
    '@radix-ui/react-toolbar/',
    'ui/download.ts',
    'ui/settled-input.tsx',
    'flow-ui/flows/published-badge.tsx',
  ]),
  chunk('editor', [
    'editor/shell/editor-page.tsx',
    'editor/header/editor-header.tsx',
    'editor/drafts/draft-gate.tsx',
    'editor/drafts/draft-notice.tsx',
  ]),
];

const icons = earlyIcons((id) => FIRST_CHUNKS.some(({ test }) => test(id)));
const CHUNKS = [{ name: 'icons', test: icons.has }, ...FIRST_CHUNKS, chunk('later-icons', ['lucide-react/'])];

export default defineConfig({
  plugins: [
    tanstackRouter({ target: 'react', autoCodeSplitting: true }),
    react(),
    tailwindcss(),
    icons.plugin,
    serveEmbedScript(),
    trimFonts(),
    // The server sends these files as they are, and compresses nothing itself.
    compression({ algorithms: [['gzip', { level: 9 }]], threshold: 1024 }),
  ],
  worker: { format: 'es' },
  build: {
    manifest: true,
    // Inlined fonts and pictures would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Monaco and the layout engine are large, and load only when they are used.
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
