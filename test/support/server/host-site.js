import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { sep } from 'node:path';
import { LOOPBACK } from '../../../build/launch/free-port.js';
import { filesUnder } from '../../../build/project.js';

/**
 * Serves the bundles and the tests' own pages byte for byte: the runner's server would rewrite them.
 * The package in dist/lib/ is left to that server, which resolves its imports of Lit as a host's bundler does.
 */
export class HostSite {
  #files = new Map();
  #otherServer;

  constructor() {
    // Read now, so that a build during the run can't change what is being tested.
    for (const file of [
      'dist/spider-solitaire.js',
      'dist/spider-puzzle.js',
      ...filesUnder('dist/lazy'),
      ...filesUnder('dist/locales'),
    ]) {
      if (file.endsWith('.js')) this.#addScript(`/${file.replaceAll(sep, '/')}`, file);
    }
    this.#addScript('/dist/spider-standings.js', 'dist/spider-standings.js');
    this.#addScript('/host/probe.js', 'test/support/page/probe.js');
    this.#addScript('/host/axe.js', 'node_modules/axe-core/axe.min.js');
  }

  #addScript(path, file) {
    // A browser that may keep a script also keeps its compiled code, for the hundreds of pages that follow.
    const headers = {
      'content-type': 'text/javascript',
      'access-control-allow-origin': '*',
      'cache-control': 'max-age=3600',
    };
    this.#files.set(path, { body: readFileSync(file), headers });
  }

  /** Returns the path at which the text is now served. */
  add({ name, text, headers }) {
    const path = `/host/${this.#files.size}/${name}`;
    const encoding = /8859-1|1252/.test(headers['content-type']) ? 'latin1' : 'utf8';
    this.#files.set(path, { body: Buffer.from(text, encoding), headers });
    return path;
  }

  #respond(request, response) {
    const file = this.#files.get(request.url.split('?')[0]);
    if (file) response.writeHead(200, { 'cache-control': 'no-store', ...file.headers }).end(file.body);
    return Boolean(file);
  }

  middleware = (context, next) => {
    if (!this.#respond(context.req, context.res)) return next();
    context.respond = false;
  };

  /** The same files from a second origin. */
  async otherOrigin() {
    if (!this.#otherServer) {
      this.#otherServer = createServer((request, response) => {
        if (!this.#respond(request, response)) response.writeHead(404).end();
      });
      await once(this.#otherServer.listen(0, LOOPBACK).unref(), 'listening');
    }
    return `http://${LOOPBACK}:${this.#otherServer.address().port}`;
  }
}
