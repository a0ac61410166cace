import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { EMBED_SCRIPT_BUILD } from './embed-script.ts';
import { trimFonts } from './trim-fonts.ts';

// What other sites load is built apart from the app, so that it can share no chunk with the editor.
export default defineConfig({
  // Its fonts have the same names as the app's, and are written over them.
  plugins: [
    react(),
    tailwindcss(),
    trimFonts(),
    compression({ algorithms: [['gzip', { level: 9 }]], threshold: 1024 }),
  ],
  publicDir: false,
  builder: {},
  build: { emptyOutDir: false, assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 700 },
  environments: {
    client: { build: { rolldownOptions: { input: 'embed.html' } } },
    script: { consumer: 'client', build: EMBED_SCRIPT_BUILD },
  },
});
