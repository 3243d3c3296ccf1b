// The first script of every host page. It reports to the test directly, or by message from a sandbox.
(() => {
  function report(kind, text) {
    try {
      frameElement.report(kind, text);
    } catch {
      parent.postMessage({ kind, text }, '*');
    }
  }

  for (const [method, kind] of Object.entries({ warn: 'warnings', error: 'errors' })) {
    console[method] = (...parts) => report(kind, parts.map(String).join(' '));
  }
  addEventListener('error', (event) => report('errors', event.message));
  addEventListener('unhandledrejection', (event) => report('errors', `Unhandled rejection: ${event.reason}`));
  addEventListener('securitypolicyviolation', (event) =>
    report('violations', `${event.effectiveDirective} ${event.blockedURI} ${event.sample}`.trim()),
  );

  addEventListener('message', async ({ source, data, ports: [reply] }) => {
    if (source !== parent || !data?.evaluate) return;
    try {
      reply.postMessage({ value: await (0, eval)(`(${data.evaluate})`)(...data.args) });
    } catch (error) {
      reply.postMessage({ error: String(error) });
    }
  });
})();
