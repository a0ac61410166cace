import { execSync } from 'node:child_process';
import { findChromium } from './browsers.ts';

if (!findChromium()) execSync('playwright install --only-shell chromium', { stdio: 'inherit' });
