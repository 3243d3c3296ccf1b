import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { run, scratchFolder, writeFiles } from './tools.js';

/** How each framework renders `App` on a server, and in the browser into a `root` that is empty or already filled. */
const ENTRIES = {
  React: {
    server: `
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      console.log(renderToString(createElement(App)));`,
    client: `
      import { createElement, StrictMode, useEffect } from 'react';
      import { createRoot, hydrateRoot } from 'react-dom/client';
      function Page() {
        useEffect(() => void (window.mounted = true));
        return createElement(App);
      }
      const page = createElement(StrictMode, null, createElement(Page));
      if (root.firstChild) hydrateRoot(root, page);
      else createRoot(root).render(page);`,
  },
  Vue: {
    server: `
      import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      console.log(await renderToString(createSSRApp(App)));`,
    client: `
      import { createApp, createSSRApp } from 'vue';
      (root.firstChild ? createSSRApp : createApp)(App).mount(root);
      window.mounted = true;`,
  },
  Svelte: {
    server: `
      import { render } from 'svelte/server';
      console.log(render(App).body);`,
    client: `
      import { hydrate, mount } from 'svelte';
      (root.firstChild ? hydrate : mount)(App, { target: root });
      window.mounted = true;`,
  },
};

const pageOf = (html) => `<!doctype html><main id="root">${html}</main><script type="module" src="client.js"></script>`;

// The frameworks report a mismatch on hydration in full only in their development builds.
process.env.NODE_ENV = 'development';

/** Builds a component into a folder with client.html, and hydrated.html from a render in Node, which is `html`. */
export async function buildApp(framework, component) {
  const root = scratchFolder();
  const folder = join(root, 'out');
  for (const [side, source] of Object.entries(ENTRIES[framework])) {
    writeFiles(root, { [`${side}.js`]: `import App from ${JSON.stringify(component)};${source}` });
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      plugins: [
        vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'spider-solitaire' } } }),
        framework === 'Svelte' && svelte({ configFile: false }),
      ],
      resolve: { conditions: ['module', 'browser', 'production'] },
      build: {
        ssr: side === 'server',
        outDir: folder,
        emptyOutDir: false,
        minify: false,
        rolldownOptions: {
          input: join(root, `${side}.js`),
          external: side === 'server' ? [/^spider-solitaire-element/] : [],
          output: { entryFileNames: '[name].js' },
        },
      },
    });
  }
  const html = run(folder, process.execPath, 'server.js').trim();
  writeFiles(folder, { 'client.html': pageOf(''), 'hydrated.html': pageOf(html) });
  return { folder, html };
}
