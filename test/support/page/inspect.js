import { command } from './session.js';

/** WebKit takes its picture at the next paint, so something hidden behind the pages keeps changing until then. */
async function capture() {
  const speck = document.body.appendChild(document.createElement('div'));
  speck.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px';
  speck.animate({ background: ['black', 'white'] }, { duration: 1000, iterations: Infinity });
  return command('screenshot').finally(() => speck.remove());
}

/** The page's pixels as ImageData. Given a name, they are also saved in .cache/screenshots. */
export async function screenshot(page, name) {
  page.bringToFront();
  page.show();
  const image = new Image();
  image.src = `data:image/png;base64,${await capture()}`;
  await image.decode();
  const { width, height } = page.frame.getBoundingClientRect();
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const context = canvas.getContext('2d');
  context.drawImage(image, 0, 0);
  if (name) await command('saveScreenshot', { name, base64: canvas.toDataURL().split(',')[1] });
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** The share of pixels, from 0 to 1, that visibly differ between two screenshots of one size. */
export function difference(first, second) {
  if (first.width !== second.width || first.height !== second.height) return 1;
  let differing = 0;
  for (let pixel = 0; pixel < first.data.length; pixel += 4) {
    const differs = (channel) => Math.abs(first.data[pixel + channel] - second.data[pixel + channel]) > 16;
    if (differs(0) || differs(1) || differs(2)) differing++;
  }
  return differing / (first.width * first.height);
}

/** What axe-core finds wrong in the page's games, or in `context`: one line for each element at fault. */
export async function axeViolations(page, context = 'spider-solitaire', options = {}) {
  if (!page.window.axe) await page.addScript('/host/axe.js');
  const { violations } = await page.window.axe.run(context, {
    rules: { 'target-size': { enabled: true } },
    // Describing each node that passes would take longer than checking it.
    resultTypes: ['violations'],
    ...options,
  });
  return [...violations].flatMap(({ id, nodes }) =>
    [...nodes].map(({ target, failureSummary }) => `${id} at ${target.flat().join(' > ')}: ${failureSummary}`),
  );
}
