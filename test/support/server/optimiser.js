import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';

/** Debian's php-matthiasmullie-minify puts it here. Several WordPress optimisers use this library. */
const LIBRARY = '/usr/share/php/MatthiasMullie/Minify/autoload.php';
const PROGRAM = 'require $argv[1]; echo (new MatthiasMullie\\Minify\\JS($argv[2]))->minify();';

/** A script's text after the optimiser, or nothing where that is not installed. */
export async function optimise(file) {
  if (!existsSync(LIBRARY)) return undefined;
  const { stdout } = await promisify(execFile)('php', ['-r', PROGRAM, LIBRARY, file]);
  return stdout;
}
