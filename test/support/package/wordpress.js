// Debian's WordPress, on loopback and with a database of its own, so that it calls nobody.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LOOPBACK } from '../../../build/launch/free-port.js';
import { run, scratchFolder, tryRun, writeFiles } from './tools.js';

const WORDPRESS = '/usr/share/wordpress';
const MARIADB = '/usr/sbin/mariadbd';
export const PASSWORD = 'only-for-this-test';

/** Why the tests of the plugin can't run here, if they can't. `.ci/run` installs what they need. */
export const whyNoWordPress =
  ![WORDPRESS, MARIADB, '/usr/bin/php'].every(existsSync) && "Debian's WordPress is not installed";

const configOf = (socket, address) => `<?php
  define('DB_NAME', 'test'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_HOST', 'localhost:${socket}');
  define('DB_CHARSET', 'utf8mb4'); define('WP_HOME', '${address}'); define('WP_SITEURL', '${address}');
  define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true); define('FS_METHOD', 'direct');
  define('WP_DEFAULT_THEME', 'twentytwentythree'); define('WP_DEBUG', true); define('WP_DEBUG_DISPLAY', false);
  define('WP_DEBUG_LOG', __DIR__ . '/debug.log');
  $table_prefix = 'wp_';
  defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
  require_once ABSPATH . 'wp-settings.php';`;

/** A German site whose screens are in English, with an administrator, and an author who may not post scripts. */
const INSTALL = `<?php
  define('WP_INSTALLING', true);
  function wp_new_blog_notification() {}
  require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
  wp_install('Zeitung', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
  $author = wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
  foreach ([1, $author] as $user) update_user_meta($user, 'locale', 'en_US');
  update_option('show_avatars', 0);
  $wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => 'de_DE']);`;

async function until(isReady, what) {
  for (let tries = 0; !(await isReady()); tries++) {
    if (tries > 600) throw new Error(`${what} did not start`);
    await sleep(200);
  }
}

/** Gives the site's address and folder, and a function that stops it. */
export async function startWordPress() {
  const folder = scratchFolder(tmpdir());
  const [site, data, socket] = ['site', 'data', 'db.sock'].map((name) => join(folder, name));
  const host = `${LOOPBACK}:${await freePort()}`;
  const address = `http://${host}`;
  const programs = [];
  const start = (program, ...args) => programs.push(spawn(program, args, { stdio: 'ignore' }));
  const stop = () => Promise.all(programs.map((program) => program.kill() && once(program, 'exit')));
  try {
    // A few of Debian's links lead to packages that the test has no use for, which cp reports.
    tryRun(folder, 'cp', '-rL', WORDPRESS, site);
    tryRun(folder, 'cp', '-rL', '/var/lib/wordpress/wp-content', site);
    writeFiles(site, { 'wp-config.php': configOf(socket, address), 'set-up.php': INSTALL });
    writeFiles(data, { 'test/db.opt': '' });
    const options = [`--datadir=${data}`, `--socket=${socket}`, `--user=${userInfo().username}`];
    start(MARIADB, '--no-defaults', ...options, '--skip-networking', '--skip-grant-tables');
    await until(
      () => tryRun(site, 'php', '-r', `new mysqli('localhost', 'root', '', 'test', 0, '${socket}');`).ok,
      'MariaDB',
    );
    run(site, 'php', 'set-up.php');
    start('php', '-S', host, '-t', site);
    await until(
      () =>
        fetch(`${address}/wp-login.php`).then(
          ({ ok }) => ok,
          () => false,
        ),
      'PHP',
    );
    return { address, folder: site, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
