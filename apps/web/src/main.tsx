import './api/no-eval.ts';
import './ui/theme.css';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { router } from './app/router.tsx';
import { ignoreSecondTaps } from './ui/second-tap.ts';
import { followThemeChoice } from './ui/theme.ts';

followThemeChoice();
ignoreSecondTaps();
// Browsers offer service workers only over HTTPS and on loopback.
if (import.meta.env.PROD) void navigator.serviceWorker?.register('/service-worker.js').catch(console.warn);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
