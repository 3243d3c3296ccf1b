import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const BROWSERS = ['chromium', 'firefox', 'webkit'] as const;
export type BrowserName = (typeof BROWSERS)[number];

interface Program {
  /** The environment variable that overrides the search. */
  variable: string;
  commands: string[];
  places: string[];
  install: { debian: string; darwin?: string; win32?: string };
}

const macApps = (...paths: string[]): string[] =>
  ['/Applications', join(homedir(), 'Applications')].flatMap((folder) => paths.map((path) => join(folder, path)));

const windowsApps = (...paths: string[]): string[] =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .flatMap((variable) => process.env[variable] ?? [])
    .flatMap((folder) => paths.map((path) => join(folder, path)));

const PROGRAMS: Record<BrowserName | 'headless-shell' | 'xvfb' | 'window-manager', Program> = {
  chromium: {
    variable: 'CHROME_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'],
    places: [
      '/usr/bin/chromium',
      '/snap/bin/chromium',
      '/opt/google/chrome/chrome',
      ...macApps('Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'),
      ...windowsApps('Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'),
    ],
    install: { debian: 'chromium', darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' },
  },
  'headless-shell': {
    variable: 'HEADLESS_SHELL_PATH',
    commands: ['chromium-headless-shell', 'chrome-headless-shell'],
    places: [],
    install: { debian: 'chromium-headless-shell' },
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    places: [...macApps('Firefox.app/Contents/MacOS/firefox'), ...windowsApps('Mozilla Firefox/firefox.exe')],
    install: { debian: 'firefox-esr', darwin: 'brew install --cask firefox', win32: 'winget install Mozilla.Firefox' },
  },
  webkit: {
    variable: 'WEBKIT_DRIVER_PATH',
    commands: ['WebKitWebDriver'],
    places: [],
    install: { debian: 'webkit2gtk-driver' },
  },
  xvfb: { variable: 'XVFB_PATH', commands: ['Xvfb'], places: [], install: { debian: 'xvfb' } },
  'window-manager': { variable: 'EVILWM_PATH', commands: ['evilwm'], places: [], install: { debian: 'evilwm' } },
};

export type ProgramName = keyof typeof PROGRAMS;

export const isRoot = process.getuid?.() === 0;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Looks in the program's environment variable, on PATH and in the usual places. */
export function findProgram(name: ProgramName): string | undefined {
  const { variable, commands, places } = PROGRAMS[name];
  const chosen = process.env[variable];
  if (chosen) {
    if (!isProgram(chosen)) throw new Error(`${variable} is "${chosen}", which is not a program.`);
    return chosen;
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const ending = process.platform === 'win32' ? '.exe' : '';
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command + ending)));
  return [...onPath, ...places].find(isProgram);
}

function adviceFor(name: ProgramName): string {
  const { variable, install } = PROGRAMS[name];
  const { platform } = process;
  const command =
    platform === 'darwin' || platform === 'win32' ? install[platform] : `sudo apt-get install ${install.debian}`;
  if (!command) return `The tests run in ${name} on Linux only.`;
  return `Could not find ${name}. Set ${variable} to its path, or install it with:\n\n  ${command}\n`;
}

/** Like `findProgram`, but root on Debian gets a missing program installed. */
function findOrInstall(name: ProgramName): string | undefined {
  const path = findProgram(name);
  if (path || !isRoot || !existsSync('/etc/debian_version')) return path;
  const { debian } = PROGRAMS[name].install;
  console.log(`Could not find ${name}, so installing Debian's package ${debian}...`);
  spawnSync(`apt-get update -qq; apt-get install -y -qq ${debian}`, {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    shell: true,
    stdio: 'inherit',
  });
  return findProgram(name);
}

/** The program's path. If it is missing, root on Debian gets it installed, and anyone else the command to run. */
export function requireProgram(name: ProgramName): string {
  const path = findOrInstall(name);
  if (!path) throw new Error(adviceFor(name));
  return path;
}

/**
 * The Chromium for tests. Its headless shell is the same engine without the browser's own windows, which cost more
 * than the pages under test. The whole browser stands in if the shell is missing, or if CHROME_PATH names one.
 */
export function requireTestChromium(): { path: string; isShell: boolean } {
  const shell = process.env[PROGRAMS.chromium.variable] ? undefined : findOrInstall('headless-shell');
  return { path: shell ?? requireProgram('chromium'), isShell: Boolean(shell) };
}

/** Makes sure of every program that the tests need for this browser. */
export function requireBrowser(name: BrowserName): void {
  if (name === 'chromium') requireTestChromium();
  else requireProgram(name);
  if (name === 'webkit') for (const helper of ['xvfb', 'window-manager'] as const) requireProgram(helper);
}
