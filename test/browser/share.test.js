// Each outcome of a share sheet. No headless browser has a sheet, so one that follows the Web Share standard stands in.
import {
  buttonOf,
  dialogText,
  expect,
  messageOf,
  openGame,
  press,
  until,
  untilDialog,
  untilMessage,
  win,
} from '../support/api.js';
import { openStillGame } from '../support/api/still-game.js';

const DEAL = 'suits="2" seed="1234"';
const OFFER = 'You can also copy it';

/** The sheet stays open until `close(error?)`, and refuses a second press meanwhile, or any that no gesture brought. */
function addSheet({ window }) {
  const failure = (name) => new window.DOMException('share', name);
  const sheet = { shown: [] };
  const value = (data) =>
    new Promise((resolve, reject) => {
      if (sheet.close) return reject(failure('InvalidStateError'));
      if (!window.navigator.userActivation.isActive) return reject(failure('NotAllowedError'));
      sheet.shown.push({ ...data });
      sheet.close = async (error) => {
        sheet.close = undefined;
        await (error ? reject(failure(error)) : resolve());
      };
    });
  Object.defineProperty(window.navigator, 'share', { value });
  return sheet;
}

function addClipboard({ window }, { isDenied = false } = {}) {
  const written = [];
  const writeText = async (text) => {
    if (isDenied) throw new window.DOMException('clipboard', 'NotAllowedError');
    written.push(text);
  };
  Object.defineProperty(window.navigator, 'clipboard', { value: { writeText } });
  return written;
}

const lineOf = ({ window }) =>
  `I am playing Spider Solitaire (Deal 1234, Spider, 2 suits). Moves so far: 0. ${window.location.href}?spider-deal=spider.2.1234`;

describe('a share sheet', () => {
  for (const [outcome, error] of Object.entries({
    'sends the game': undefined,
    'is closed, or has no target': 'AbortError',
    'fails in the app that was picked': 'DataError',
  })) {
    it(`that ${outcome} leaves the clipboard alone, and Copy on offer`, async () => {
      const page = await openGame(DEAL);
      const [sheet, clipboard] = [addSheet(page), addClipboard(page)];
      await press(page.game, 'Share');
      await sheet.close(error);
      await untilMessage(page.game, OFFER);
      expect([sheet.shown.map(({ text, url }) => `${text} ${url}`), clipboard]).to.eql([[lineOf(page)], []]);
      await press(page.game, 'Copy');
      await untilMessage(page.game, 'Copied');
      expect([clipboard, page.errors]).to.eql([[lineOf(page)], []]);
    });
  }

  it('that is still open at a second press leaves the clipboard alone', async () => {
    const page = await openGame(DEAL);
    const [sheet, clipboard] = [addSheet(page), addClipboard(page)];
    await press(page.game, 'Share', 'Share');
    expect([sheet.shown.length, clipboard, !!buttonOf(page.game, 'Copy')]).to.eql([1, [], true]);
  });

  it('gets the result from the win dialog, which offers Copy too', async () => {
    const page = await openStillGame();
    const [sheet, clipboard] = [addSheet(page), addClipboard(page)];
    win(page.game);
    await untilDialog(page.game, 'You won');
    await press(page.game, 'Share');
    const [{ text, url }] = sheet.shown;
    expect(text).to.match(/I won .*Deal 1, Spiderette, 1 suit.* 67 moves and 5:0\d/);
    await press(page.game, 'Copy');
    await untilDialog(page.game, 'Copied');
    expect([clipboard, dialogText(page.game).includes('You won')]).to.eql([[`${text} ${url}`], true]);
  });

  it('says so of a win that the coach helped with', async () => {
    const page = await openStillGame();
    const sheet = addSheet(page);
    win(page.game, { assisted: true });
    await untilDialog(page.game, 'You won');
    await press(page.game, 'Share');
    expect(sheet.shown[0].text).to.contain('1 suit, With the coach)');
  });

  it('is not offered for a table that has since changed', async () => {
    const page = await openGame(DEAL);
    addSheet(page);
    await press(page.game, 'Share');
    await page.game.newGame({ seed: 5 });
    await until(() => !messageOf(page.game).includes(OFFER));
  });

  for (const [cause, value] of Object.entries({
    'the browser does not have': undefined,
    'a frame may not use': () => Promise.reject(new DOMException('share', 'NotAllowedError')),
    'can’t take the address': () => Promise.reject(new TypeError('Invalid URL')),
  })) {
    it(`that ${cause} gives way to the clipboard`, async () => {
      const page = await openGame(DEAL);
      Object.defineProperty(page.window.navigator, 'share', { value });
      const clipboard = addClipboard(page);
      await press(page.game, 'Share');
      await untilMessage(page.game, 'Copied');
      expect(clipboard).to.eql([lineOf(page)]);
    });
  }

  it('with no clipboard beside it leaves text to copy', async () => {
    const page = await openGame(DEAL);
    addSheet(page);
    addClipboard(page, { isDenied: true });
    await press(page.game, 'Share', 'Copy');
    await untilMessage(page.game, `Copy this: ${lineOf(page)}`);
  });
});
