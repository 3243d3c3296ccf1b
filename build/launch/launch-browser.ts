import { type Browser, launch, type LaunchOptions } from 'puppeteer-core';
import { isRoot, requireProgram, requireTestChromium } from './find-browser.js';

export const CHROMIUM_FLAGS: readonly string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  // Without a screen Chromium claims to have no mouse, and hover styles would never apply.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  // Chromium won't start as root with its sandbox on; everyone else keeps it.
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** Headless Chromium or Chrome with a fresh profile. */
export function launchChromium({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  return launch({ executablePath: requireProgram('chromium'), args: [...CHROMIUM_FLAGS, ...args], ...options });
}

/** The lighter headless shell, where there is one. */
export function testChromiumOptions(): LaunchOptions {
  const { path, isShell } = requireTestChromium();
  return { executablePath: path, headless: isShell ? 'shell' : true, args: [...CHROMIUM_FLAGS] };
}

export const launchTestChromium = (): Promise<Browser> => launch(testChromiumOptions());

/** Headless Firefox with a fresh profile. */
export function launchFirefox(options: LaunchOptions = {}): Promise<Browser> {
  return launch({ browser: 'firefox', executablePath: requireProgram('firefox'), ...options });
}
