type Import<Module> = () => Promise<Module>;

/** A path in any quotes. None is written here, since WordPress optimisers would take it for the start of a string. */
const IMPORTED_PATH = /\bimport\(\s*\W([\w./@~-]+)\W\s*[,)]/;

/** The query that each import last went under, once its plain address has failed. */
const attempts = new WeakMap<Import<unknown>, number>();

/**
 * Runs a function that holds one `import()`. Safari and many other browsers remember a failed import for the life of the
 * page, so later tries ask for the file under a new query. Only the function's text tells what a bundler has named it.
 */
export async function importModule<Module>(load: Import<Module>): Promise<Module> {
  const attempt = attempts.get(load) ?? 0;
  const path = attempt ? IMPORTED_PATH.exec(String(load))?.[1] : undefined;
  try {
    return await load().catch((error) => {
      if (!path) throw error;
      return import(/* @vite-ignore */ /* webpackIgnore: true */ `${path}?try=${attempt}`);
    });
  } catch (error) {
    attempts.set(load, attempt + 1);
    throw error;
  }
}
