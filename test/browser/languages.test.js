import {
  buttonOf,
  columnsOf,
  deepAll,
  expect,
  loadCases,
  messageOf,
  openPage,
  partsOf,
  ready,
  SCRIPT,
  settle,
  until,
} from '../support/browser.js';

const NEW_GAME = {
  en: 'New game',
  de: 'Neues Spiel',
  es: 'Nueva partida',
  fr: 'Nouvelle partie',
  pt: 'Novo jogo',
  ja: '新しいゲーム',
  zh: '新游戏',
};
const LANGUAGES = Object.keys(NEW_GAME).slice(1);
const GAME = '<spider-solitaire seed="1" storage="none"></spider-solitaire>';

const fileOf = (language) => `/dist/locales/${language}.js`;
const tagOf = (src, type = 'text/javascript') => `<script type="${type}" src="${src}"></script>`;
const ALL = LANGUAGES.map((language) => tagOf(fileOf(language))).join('');

const open = (lang, options) => openPage({ html: `lang="${lang}"`, head: ALL, body: GAME, ...options });
const toolbarButtons = (game) => deepAll(partsOf(game, 'toolbar')[0], 'button');
const firstLabel = (game) => toolbarButtons(game)[1].getAttribute('aria-label');
const speaks = (game, language) => until(() => firstLabel(game) === NEW_GAME[language], `the game in ${language}`);
const spokenLanguage = (game) => columnsOf(game)[0].closest('[lang]').lang;
const textOf = (game) =>
  deepAll(game, ':not(style)')
    .filter((element) => !element.children.length)
    .map((element) => element.textContent.trim());

describe('the language', () => {
  it('is the nearest lang', async () => {
    const body = `${GAME}<div lang="fr">${GAME}${GAME.replace('seed', 'lang="ja" seed')}<p lang="en">${GAME}</p></div>`;
    const { games } = await open('de', { body });
    expect(games.map(firstLabel)).to.eql([NEW_GAME.de, NEW_GAME.fr, NEW_GAME.ja, NEW_GAME.en]);
  });

  it('is found, and followed, across shadow roots', async () => {
    const { document } = await open('de', { body: '<div lang="es"></div>' });
    const outer = document.querySelector('div').attachShadow({ mode: 'open' });
    const inner = outer.appendChild(document.createElement('p')).attachShadow({ mode: 'closed' });
    inner.innerHTML = GAME;
    const game = await ready(inner.firstChild);
    expect(firstLabel(game)).to.equal(NEW_GAME.es);
    outer.host.lang = 'pt';
    await speaks(game, 'pt');
    inner.host.lang = 'zh';
    await speaks(game, 'zh');
  });

  it('follows a change and a move, and leaves the game as it is', async () => {
    const { game, document } = await open('en', { body: `${GAME}<div lang="fr"></div>` });
    game.play('deal');
    const { layout } = game.state;
    document.documentElement.lang = 'de';
    await speaks(game, 'de');
    game.lang = 'ja';
    await speaks(game, 'ja');
    game.removeAttribute('lang');
    await speaks(game, 'de');
    document.querySelector('div').append(game);
    await speaks(game, 'fr');
    expect(game.state.layout).to.eql(layout);
  });

  it('takes regional tags, however they are written', async () => {
    const tags = { 'de-AT': 'de', 'PT-br': 'pt', fr_CA: 'fr', ' es-419 ': 'es', 'zh-Hans-CN': 'zh', 'en-GB': 'en' };
    const body = Object.keys(tags).map((tag) => `<div lang="${tag}">${GAME}</div>`);
    const { games } = await open('ja', { body: body.join('') });
    expect(games.map(firstLabel)).to.eql(Object.values(tags).map((language) => NEW_GAME[language]));
    expect(games.map(spokenLanguage)).to.eql(['de-AT', 'pt-BR', 'fr-CA', 'es-419', 'zh-Hans-CN', 'en-GB']);
  });

  it('is marked as Simplified Chinese on a page in Traditional', async () => {
    const body = ['zh-TW', 'zh-Hant', 'zh-SG'].map((tag) => `<div lang="${tag}">${GAME}</div>`);
    const { games } = await open('en', { body: body.join('') });
    expect(games.map(spokenLanguage)).to.eql(['zh-Hans', 'zh-Hans', 'zh-SG']);
  });

  it('runs in its own direction, whichever the page has', async () => {
    const { game, document } = await open('ar', { html: 'lang="ar" dir="rtl"' });
    const direction = () => getComputedStyle(partsOf(game, 'toolbar')[0]).direction;
    expect(direction()).to.equal('ltr');
    document.dir = 'ltr';
    game.strings = { title: 'Spider' };
    await settle(game);
    expect([spokenLanguage(game), direction()]).to.eql(['ar', 'rtl']);
  });

  it('keeps the language of a tag whose other parts are malformed', async () => {
    const { game } = await open('de_DE.UTF-8');
    expect([firstLabel(game), spokenLanguage(game)]).to.eql([NEW_GAME.de, 'de']);
  });

  it('is English, and marked so, under an unknown or malformed tag', async () => {
    const body = ['fi', 'ar-EG', '', '{{ lang }}', 'x', 'toString'].map((tag) => `<div lang="${tag}">${GAME}</div>`);
    const page = await open('de', { body: body.join('') });
    for (const game of page.games) expect([firstLabel(game), spokenLanguage(game)]).to.eql([NEW_GAME.en, 'en']);
    expect([...page.errors, ...page.warnings]).to.eql([]);
  });
});

describe('a language file', () => {
  for (const type of ['text/javascript', 'module']) {
    it(`works as ${type}, before or after the game, on a page in any encoding`, async () => {
      const head = [fileOf('ja'), SCRIPT, fileOf('fr')].map((src) => tagOf(src, type)).join('');
      const body = `${GAME}<div lang="fr">${GAME}</div>`;
      const page = await open('ja', { head, body, script: false, charset: 'iso-8859-1' });
      await speaks(page.games[0], 'ja');
      await speaks(page.games[1], 'fr');
      expect(page.errors).to.eql([]);
    });
  }

  it('may arrive in the middle of a game, and translates the message on show', async () => {
    const page = await open('de', { head: '' });
    page.game.play({ from: 0, to: 1, count: 3 });
    await until(() => messageOf(page.game) === 'A face-down card can’t be moved.');
    await page.addScript(fileOf('de'));
    await speaks(page.game, 'de');
    expect(messageOf(page.game)).to.equal('Eine verdeckte Karte lässt sich nicht bewegen.');
  });

  it('leaks no global name', async () => {
    const page = await openPage({ script: false });
    const before = Object.getOwnPropertyNames(page.window);
    for (const language of LANGUAGES) await page.addScript(fileOf(language));
    expect(Object.getOwnPropertyNames(page.window).filter((name) => !before.includes(name))).to.eql([]);
    expect(page.errors).to.eql([]);
  });
});

describe('strings', () => {
  it('overrides some texts of the language, until it is cleared', async () => {
    const { game } = await open('de');
    game.strings = { newGame: 'Mischen' };
    await until(() => firstLabel(game) === 'Mischen');
    expect(buttonOf(game, 'Tipp')).to.exist;
    game.strings = null;
    await speaks(game, 'de');
  });

  it('shows markup and unknown placeholders as text', async () => {
    const { game } = await open('en');
    game.strings = { dealNumber: '<img src="x"> $& {seed} {other} {constructor}' };
    await settle(game);
    expect(textOf(game).join()).to.include('<img src="x"> $& 1 {other} {constructor}');
    expect(deepAll(game, 'img')).to.eql([]);
  });

  it('warns of each bad entry by name, and keeps the good ones', async () => {
    const { game, warnings, errors } = await open('en');
    game.strings = { hint: 'Nudge', newGame: 7, suitCount: { one: 'x' }, shuffle: 'Mix' };
    await until(() => buttonOf(game, 'Nudge'));
    expect(firstLabel(game)).to.equal(NEW_GAME.en);
    expect(buttonOf(game, '2 suits')).to.exist;
    game.strings = 'de';
    expect(warnings).to.have.length(4);
    ['newGame', 'suitCount', 'shuffle', 'an object'].forEach((cause, at) => expect(warnings[at]).to.include(cause));
    expect(errors).to.eql([]);
  });

  it('brings a language of its own, with that language’s plurals', async () => {
    const { game } = await open('pl');
    game.strings = { title: 'Pająk', suitCount: { one: '{n} kolor', few: '{n} kolory', other: '{n} kolorów' } };
    await until(() => buttonOf(game, '1 kolor'));
    expect(buttonOf(game, '4 kolory')).to.exist;
    expect(spokenLanguage(game)).to.equal('pl');
  });
});

const [WIN] = await loadCases('wins');

describe('numbers', () => {
  it('are grouped as the region writes them, but for deal numbers', async () => {
    const { game, document } = await open('en', { body: GAME.replace('"1"', '"1234567"') });
    document.documentElement.lang = 'de';
    await until(() => textOf(game).join().includes('Spiel 1234567'));
    game.load({ ...game.record, suits: WIN.suits, seed: WIN.seed, actions: WIN.actions, seconds: 300 });
    for (const [tag, score] of Object.entries({ en: '3,022', de: '3.022', fr: '3\u202f022', es: '3022' })) {
      document.documentElement.lang = tag;
      await speaks(game, tag);
      expect(textOf(game)).to.include(score);
    }
  });

  it('pick their plural', async () => {
    const labels = { de: ['1 Farbe', '2 Farben'], pt: ['1 naipe', '4 naipes'], ja: ['1スート', '4スート'] };
    const { game } = await open('en');
    for (const [language, expected] of Object.entries(labels)) {
      game.lang = language;
      await speaks(game, language);
      expect(toolbarButtons(game).map((button) => button.getAttribute('aria-label'))).to.include.members(expected);
    }
  });
});

describe("a host's own language", () => {
  const english = async () => (await fetch('/dist/locales/en.json')).json();
  const twoGames = '<spider-solitaire lang="nl-BE"></spider-solitaire><spider-solitaire lang="nl"></spider-solitaire>';

  it('reaches every game at once, and en.json gives no warning', async () => {
    const page = await openPage({ body: twoGames });
    page.game.constructor.addLocale(' NL ', { ...(await english()), hint: 'Tip' });
    for (const game of page.games) expect(!!buttonOf(await ready(game), 'Tip')).to.equal(true);
    expect(page.warnings).to.eql([]);
  });

  const allThree = ['solitaire', 'puzzle', 'standings'].map((name) => `<spider-${name} lang="nl"></spider-${name}>`);
  const theirScripts = ['puzzle', 'standings'].map((name) => `<script src="/dist/spider-${name}.js"></script>`);
  const openAllThree = () => openPage({ head: theirScripts.join(''), body: allThree.join('') });

  it('translates the puzzle and the standings from the same file', async () => {
    const page = await openAllThree();
    const strings = await english();
    for (const key of ['hint', 'puzzleNudge', 'standingsNone']) strings[key] = strings[key].replace(/.+/, 'Vertaald');
    const before = page.warnings.length;
    page.game.constructor.addLocale('nl', strings);
    for (const element of page.document.querySelectorAll('[lang=nl]')) {
      const isTranslated = () => deepAll(element, '*').some(({ textContent }) => textContent === 'Vertaald');
      await until(isTranslated, `${element.localName} to be translated`);
    }
    expect(page.warnings.slice(before)).to.eql([]);
  });

  for (const [name, key] of Object.entries({ puzzle: 'puzzleNudge', standings: 'standingsNone' })) {
    it(`translates the ${name} on a page with no game`, async () => {
      const page = await openPage({
        script: `/dist/spider-${name}.js`,
        body: `<spider-${name} lang="nl"></spider-${name}>`,
      });
      const element = page.document.querySelector('[lang=nl]');
      element.constructor.addLocale('nl', { ...(await english()), [key]: 'Vertaald' });
      await until(() => deepAll(element, '*').some(({ textContent }) => textContent === 'Vertaald'), 'the translation');
      expect([page.window.customElements.get('spider-solitaire'), page.warnings]).to.eql([undefined, []]);
    });
  }

  it('may lack the puzzle’s text, unless the page has a puzzle', async () => {
    const entries = Object.entries(await english());
    const firstOfPuzzle = entries.findIndex(([key]) => key === 'puzzle');
    const warnings = [];
    for (const open of [() => openPage({ body: twoGames }), openAllThree]) {
      const page = await open();
      page.game.constructor.addLocale('nl', Object.fromEntries(entries.slice(0, firstOfPuzzle)));
      warnings.push(page.warnings.filter((text) => text.includes('addLocale')).join());
    }
    expect(warnings[0]).to.equal('');
    expect(warnings[1]).to.contain('Missing, and so in English: puzzle, turnCard');
  });

  it('falls back to English, with one warning that lists all that is wrong', async () => {
    const page = await openPage({ body: twoGames });
    const strings = await english();
    delete strings.undo;
    const faults = { redo: '', dealNumber: 'Spel {zaad}', best: 'Beste', shufle: 'Schud' };
    page.game.constructor.addLocale('nl', { ...strings, ...faults, hint: 'Tip' });
    const game = await ready(page.game);
    expect([!!buttonOf(game, 'Tip'), !!buttonOf(game, 'Undo'), page.warnings.length]).to.eql([true, true, 1]);
    expect(page.warnings[0].split('\n').slice(1)).to.eql([
      'Missing, and so in English: undo, redo.',
      'Wrong placeholders: dealNumber has {zaad} for {seed}, best has none for {n}.',
      'No such keys: shufle.',
    ]);
  });

  it('stands when our own file for that language loads later', async () => {
    const page = await openPage({ body: '<spider-solitaire lang="de"></spider-solitaire>' });
    page.game.constructor.addLocale('de', { hint: 'Wink' });
    await page.addScript('/dist/locales/de.js');
    expect(!!buttonOf(await ready(page.game), 'Wink')).to.equal(true);
  });

  it('is refused, with the cause, for a bad tag or text that is no object', async () => {
    const { constructor } = (await openPage({ body: twoGames })).game;
    expect(() => constructor.addLocale('Dutch language', {})).to.throw(/a language tag/);
    expect(() => constructor.addLocale('nl', '{"hint":"Tip"}')).to.throw(/an object of strings/);
  });

  it('in `strings` gets a warning that names the key of a mistyped placeholder', async () => {
    const { game, warnings } = await openPage({ body: twoGames });
    game.strings = { dealNumber: 'No. {sead}', best: 'Your best' };
    expect(warnings).to.eql(['<spider-solitaire> strings: wrong placeholder: dealNumber has {sead} for {seed}.']);
  });
});
