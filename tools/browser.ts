// Finds Chromium, or installs it, and says how to start it.
import { existsSync } from 'node:fs';

import { chromium, type LaunchOptions } from '@playwright/test';

import { findProgram, run } from './setup/shell.js';
import { canInstallPackages, installPackages } from './system-packages.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const HEADLESS_SHELL = 'chromium-headless-shell';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function findBrowser(): string | undefined {
  const elsewhere = [MAC_CHROME, chromium.executablePath()];
  return process.env.QUEENS_BROWSER ?? findProgram(NAMES) ?? elsewhere.find(existsSync);
}

/** Root gets the system's packages, which bring their libraries; anyone else, Playwright's build. */
export async function installBrowser(): Promise<void> {
  if (findBrowser()) return;
  console.error('No Chromium was found, so one is being installed.');
  if (canInstallPackages()) {
    await installPackages(['chromium', HEADLESS_SHELL]);
  } else {
    await run('playwright', ['install', '--no-shell', 'chromium']).catch((cause: unknown) => {
      throw new Error('Install Chromium or Chrome, or set QUEENS_BROWSER to its path.', { cause });
    });
  }
}

/** Chromium heeds only its last list of these, so this one repeats what Playwright turns off. */
const DISABLED_FEATURES = [
  // Each new window would load the address bar's pop-ups, which costs more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Playwright's, against background traffic.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // Playwright's, for its control of pages.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** For `chromium.launch`. */
export function launchOptions(...args: string[]): LaunchOptions {
  const disabled = `--disable-features=${DISABLED_FEATURES.join(',')}`;
  return { executablePath: findBrowser(), args: ['--disable-quic', disabled, ...args] };
}

/**
 * The same for Chromium's headless shell, where there is one. With no windows or menus, it runs the
 * tests in three quarters of the time. It cannot measure a page's memory.
 */
export function shellLaunchOptions(...args: string[]): LaunchOptions {
  const shell = findProgram([HEADLESS_SHELL]);
  if (!shell || process.env.QUEENS_BROWSER) return launchOptions(...args);
  // The whole browser gives each site its own process without being asked.
  return { ...launchOptions('--site-per-process', ...args), executablePath: shell };
}
