// A real screen reader on a display and a session bus of its own, listening to a real Chromium.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../../build/launch/launch-browser.js';
import { scratchFolder, writeFiles } from './tools.js';

export const HAS_ORCA = ['orca', 'Xvfb', 'xdotool', 'evilwm', 'dbus-daemon'].every((name) =>
  existsSync(`/usr/bin/${name}`),
);

/** Orca's log is written in blocks unless Python is told otherwise. */
const RUN_ORCA = `
import builtins, runpy, sys
plain = builtins.open
builtins.open = lambda path, *rest, **named: plain(path, 'w', 1) if path == sys.argv[-1] else plain(path, *rest, **named)
runpy.run_path('/usr/bin/orca', run_name='__main__')`;

/** The usual session bus would also start the desktop's portal, which can leave a mount behind in the test's folder. */
const busConfig = (home) => `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=${tmpdir()}</listen>
  <servicedir>${join(home, 'services')}</servicedir>
  <policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy>
</busconfig>`;

/** Orca has said all that it will once it has been quiet for this long. */
const QUIET_MS = 1200;

/** Opens an address under Orca. `hear(keys, last)` presses keys, waits for words that match `last`, and gives all that was said. */
export async function openWithOrca(test, address) {
  const home = scratchFolder();
  const log = join(home, 'orca.log');
  // With no sound device, speech would hang.
  writeFiles(home, {
    '.config/speech-dispatcher/speechd.conf': 'AudioOutputMethod "libao"\nTimeout 1\n',
    '.libao': 'default_driver=null\n',
    'orca.log': '',
    'services/org.a11y.Bus.service': readFileSync('/usr/share/dbus-1/services/org.a11y.Bus.service'),
    'bus.conf': busConfig(home),
  });
  const env = { PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', HOME: home, XDG_RUNTIME_DIR: home, ACCESSIBILITY_ENABLED: '1' };
  const started = [];
  let browser = undefined;
  test.after(async () => {
    await browser?.close();
    for (const { pid } of started.reverse()) process.kill(-pid, 'SIGKILL');
  });

  function start(program, ...args) {
    started.push(spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] }));
    return started.at(-1);
  }
  const firstLine = async ({ stdout }) => String((await once(stdout, 'data'))[0]).trim();
  const spoken = () =>
    [...readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*?)' ?(voice=\w+ ?)?(\{|$)/gm)].map(([, words]) =>
      words.trim(),
    );

  async function hear(keys, last = /./) {
    const from = spoken().length;
    const heard = () => spoken().slice(from).join(' ');
    if (keys) execFileSync('xdotool', ['key', ...keys.split(' ')], { env });
    for (const deadline = Date.now() + 40_000; !last.test(heard()); await sleep(100)) {
      if (Date.now() > deadline) throw new Error(`After ${keys}, Orca said "${heard()}" and not ${last}`);
    }
    for (let before; before !== heard(); await sleep(QUIET_MS)) before = heard();
    return heard();
  }

  env.DISPLAY = `:${await firstLine(start('Xvfb', '-displayfd', '1', '-screen', '0', '1200x900x24', '-nolisten', 'tcp'))}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
    start('dbus-daemon', `--config-file=${join(home, 'bus.conf')}`, '--print-address', '--nofork'),
  );
  start('evilwm', '-fn', 'fixed');
  start('/usr/bin/python3', '-c', RUN_ORCA, '--debug-file', log);
  await hear('', /Screen reader on/);
  browser = await launchChromium({
    headless: false,
    defaultViewport: null,
    env,
    args: ['--force-renderer-accessibility', `--app=${address}`, '--window-size=1200,900'],
  });
  const [page] = await browser.pages();
  return { page, hear };
}
