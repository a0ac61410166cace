import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [
    tanstackRouter({ target: 'react', autoCodeSplitting: true }),
    react(),
    tailwindcss(),
    // The server sends these files as they are, and compresses nothing itself.
    compression({ algorithms: [['gzip', { level: 6 }]], threshold: 1024 }),
  ],
  worker: { format: 'es' },
  build: {
    manifest: true,
    // Inlined fonts and pictures would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Monaco and the layout engine are large, and load only when they are used.
    chunkSizeWarningLimit: 4000,
  },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
