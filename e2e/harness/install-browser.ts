import { execSync } from 'node:child_process';
import { findChromium } from './chromium.ts';

if (!findChromium()) execSync('playwright install --only-shell chromium', { stdio: 'inherit' });
