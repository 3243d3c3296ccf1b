import {
  atDate,
  axeViolations,
  expect,
  holdLongTimers,
  mouse,
  openPage,
  serve,
  setDate,
  setHidden,
  SHORT_GAME,
  startLeaderboard,
  until,
  win,
} from '../support/api.js';

const SCRIPT = '/dist/spider-standings.js';
const TOTALS = [
  { rank: 1, name: 'Ann', days: 2, score: 5478 },
  { rank: 2, name: 'Bob', days: 1, score: 2739 },
];

/** Notes each request for totals, and answers it with `window.answer` while that is set. */
function installServer(answer) {
  const { fetch } = window;
  Object.assign(window, { answer, asked: [] });
  window.fetch = async (url, init) => {
    if (!String(url).includes('total=1')) return fetch(url, init);
    window.asked.push(new URL(url).search);
    if (!window.answer) return fetch(url, init);
    const body = await window.answer.body;
    // The body is read with no further task, so a test knows when the page has had its answer.
    return Object.assign(Response.json(body, window.answer), { json: async () => body });
  };
}

/** Opens a page with standings, late on a Sunday in London. `beside` is any other markup. */
async function openStandings(attributes, { answer = { body: { entries: TOTALS } }, beside = '', ...options } = {}) {
  const server = await serve(`(${installServer})(${JSON.stringify(answer)})`);
  const page = await openPage({
    head: `${options.csp ? '' : atDate('2026-03-01T23:30Z').head}<script src="${server}"></script>`,
    body: `${beside}<spider-standings ${attributes}></spider-standings>`,
    script: SCRIPT,
    ...options,
  });
  const standings = page.document.querySelector('spider-standings');
  const find = (selector) => standings.shadowRoot.querySelector(selector);
  const shown = () => find('div').innerText.replace(/\s+/g, ' ').trim();
  const untilShown = (text) => until(() => shown().includes(text), text);
  return { page, window: page.window, standings, find, shown, untilShown };
}

const IN_LONDON = 'leaderboard="/scores?board=cup" timezone="Europe/London"';

describe('<spider-standings>', () => {
  it('shows this week’s totals as a table, with no game on the page and under a strict policy', async () => {
    const csp = "default-src 'self'; require-trusted-types-for 'script'";
    const { page, find, untilShown } = await openStandings(IN_LONDON, { csp });
    await untilShown('# Name Days Score 1 Ann 2 5,478 2 Bob 1 2,739');
    expect(find(`#${find('table').getAttribute('aria-labelledby')}`).innerText).to.contain('This week');
    expect([page.errors, page.warnings, page.violations]).to.eql([[], [], []]);
  });

  it('asks for the days of its period in its time zone, and follows its attributes', async () => {
    const { window, standings, shown, untilShown } = await openStandings(IN_LONDON);
    await untilShown('Ann');
    expect(shown()).to.match(/^This week Feb 23 . Mar 1 /);
    for (const change of [
      { timezone: 'Asia/Tokyo' },
      { period: ' Month', suits: '2', variant: 'spiderette', limit: '3' },
      { period: 'all', suits: null, variant: null, limit: 500 },
      { period: 'day', limit: null },
    ]) {
      await Object.assign(standings, change).updateComplete;
    }
    expect(window.asked.map((search) => search.replace('?board=cup&total=1&', ''))).to.eql([
      'from=2026-02-23&to=2026-03-01&limit=10',
      'from=2026-03-02&to=2026-03-08&limit=10',
      'from=2026-03-01&to=2026-03-31&variant=spiderette&suits=2&limit=3',
      'limit=100',
      'from=2026-03-02&to=2026-03-02&limit=10',
    ]);
    await untilShown('Today Mar 2 # Name Score 1 Ann 5,478');
  });

  it('warns of each bad value, and uses the default', async () => {
    const { page, window } = await openStandings(`${IN_LONDON} period="year" limit="ten" suits="3"`);
    const named = page.warnings.map((warning) => warning.split(':')[0]);
    expect(named).to.eql(['period', 'limit', 'suits'].map((name) => `<spider-standings> ${name}`));
    expect(window.asked).to.eql(['?board=cup&total=1&from=2026-02-23&to=2026-03-01&limit=10']);
  });

  it('never shows a slow answer to an earlier question', async () => {
    const { window, standings, shown, untilShown } = await openStandings('');
    let answerLate;
    window.answer = { body: new Promise((resolve) => (answerLate = resolve)) };
    await Object.assign(standings, { leaderboard: '/scores' }).updateComplete;
    expect(shown()).to.contain('Loading');
    window.answer = { body: { entries: [] } };
    standings.period = 'day';
    await untilShown('No wins yet.');
    answerLate({ entries: TOTALS });
    await new Promise(requestAnimationFrame);
    expect(shown()).not.to.contain('Ann');
  });

  it('moves on to the new week at midnight, and leaves no timer when it is removed', async () => {
    const { page, window, standings, untilShown } = await openStandings('');
    const timers = holdLongTimers(page);
    Object.assign(standings, { leaderboard: '/scores', timezone: 'Europe/London' });
    await untilShown('Ann');
    expect(timers.delays()).to.eql([30_000]);
    setDate(page, '2026-03-02T00:00Z');
    window.answer = { body: { entries: [] } };
    timers.fire();
    await untilShown('No wins yet.');
    expect(window.asked.at(-1)).to.contain('from=2026-03-02');
    standings.remove();
    expect(timers.delays()).to.eql([]);
  });

  for (const [server, answer, text] of [
    ['failing', { status: 503, body: { error: 'later' } }, 'is not answering'],
    ['making no sense', { body: { entries: [null] } }, 'is not answering'],
  ]) {
    it(`says so when the server is ${server}`, async () => {
      const { find, untilShown } = await openStandings(IN_LONDON, { answer });
      await untilShown(text);
      expect([find('table'), find('[role=status]').textContent.includes(text)]).to.eql([null, true]);
    });
  }

  it('says what the real server says of an empty board and a bad one, and that it has stopped', async () => {
    const { url, stop } = await startLeaderboard();
    const { standings, untilShown } = await openStandings('', { answer: null });
    await untilShown('There is no shared leaderboard here.');
    standings.leaderboard = `${url}?board=cup`;
    await untilShown('No wins yet.');
    standings.leaderboard = `${url}?board=My Cup`;
    await untilShown('board: expected 1 to 40 of a-z, 0-9 and -, not "My Cup"');
    standings.leaderboard = new URL(url).origin;
    await untilShown('the leaderboard is at /scores');
    await stop();
    standings.leaderboard = url;
    await untilShown('The leaderboard is not answering.');
  });

  it('keeps its rows when a refresh fails, and can try again', async () => {
    const { page, window, find, shown, untilShown } = await openStandings(IN_LONDON);
    await untilShown('Ann');
    window.answer = { status: 503, body: {} };
    setHidden(page, false);
    await untilShown('Bob 1 2,739 The leaderboard is not answering.');
    expect(await axeViolations(page, 'spider-standings')).to.eql([]);
    let answer;
    window.answer = { body: new Promise((resolve) => (answer = resolve)) };
    find('button').focus();
    await mouse.click(find('button'));
    await untilShown('Loading');
    expect(find(':focus')).to.equal(find('button'));
    answer({ entries: TOTALS.slice(1) });
    await until(() => shown().endsWith('1 Bob 1 2,739'));
    expect(find(':focus')).to.equal(find('div'));
  });

  it('shows others’ wins within a minute, and asks nothing while it is out of view', async () => {
    const { page, window, standings, untilShown } = await openStandings('');
    const timers = holdLongTimers(page);
    standings.leaderboard = '/scores';
    await untilShown('Ann');
    const namesakes = ['p1111', 'p2222'].map((player) => ({ ...TOTALS[0], player }));
    window.answer = { body: { entries: namesakes } };
    timers.fire();
    await untilShown('1 Ann #1111 2 5,478 2 Ann #2222');
    standings.style.marginTop = '300vh';
    await new Promise((resolve) => new window.IntersectionObserver(resolve).observe(standings));
    await new Promise(window.requestAnimationFrame);
    timers.fire();
    await standings.updateComplete;
    expect(window.asked.length).to.equal(2);
    standings.scrollIntoView();
    await until(() => window.asked.length === 3);
  });

  for (const script of ['', '<script src="/dist/spider-solitaire.js"></script>']) {
    it(`takes what it lacks from its leaderboard’s game, ${script ? 'as that changes' : 'before that is defined'}`, async () => {
      const beside = `${script}<spider-solitaire suits="4" leaderboard="/scores?board=other"></spider-solitaire>
        <spider-solitaire seed="daily" suits="2" timezone="Asia/Tokyo" leaderboard="/scores?board=cup"></spider-solitaire>`;
      const { page, window } = await openStandings('leaderboard="/scores?board=cup" variant="traditional"', { beside });
      const untilAsked = (text) => until(() => window.asked.at(-1)?.includes(text), text);
      await untilAsked('from=2026-03-02&to=2026-03-08&variant=traditional&suits=2&difficulty=none');
      if (!script) return;
      page.document.querySelector('[seed=daily]').difficulty = 'weekly';
      await untilAsked('suits=2&difficulty=weekly');
    });
  }

  it('shows any name as text, within a narrow column', async () => {
    const names = ['<img src=x onerror=f()>', 'W'.repeat(24), 'ليلى', '{n} &amp;'];
    const answer = { body: { entries: names.map((name) => ({ name, days: 366, score: 1_200_000 })) } };
    const { page, standings, untilShown } = await openStandings(IN_LONDON, { answer, width: 300 });
    await untilShown('{n} &amp;');
    expect([...standings.shadowRoot.querySelectorAll('bdi')].map(({ textContent }) => textContent)).to.eql(names);
    expect([standings.scrollWidth, page.errors]).to.eql([standings.clientWidth, []]);
  });

  it('speaks the page’s language with no other file', async () => {
    const { page, find, untilShown } = await openStandings(IN_LONDON);
    for (const [lang, text] of Object.entries({
      de: 'Name Tage Punkte 1 Ann 2 5.478',
      es: 'Esta semana',
      fr: 'Cette semaine',
      'pt-BR': 'Nome Dias Pontos',
      ja: '今週',
      zh: '本周',
      sv: 'This week',
    })) {
      page.document.documentElement.lang = lang;
      await untilShown(text);
      expect(find('div').lang).to.equal(lang === 'sv' ? 'en' : lang);
    }
  });

  it('takes the page’s type and colour, or the game’s properties', async () => {
    const { page, window, find } = await openStandings(IN_LONDON);
    const { style } = page.document.body;
    const look = () => {
      const { color, fontFamily, backgroundColor } = window.getComputedStyle(find('div'));
      return [color, fontFamily, backgroundColor];
    };
    style.cssText = 'color: rgb(1, 2, 3); font-family: cursive';
    expect(look()).to.eql(['rgb(1, 2, 3)', 'cursive', 'rgba(0, 0, 0, 0)']);
    style.cssText = '--spider-table: rgb(18, 63, 94); --spider-font: monospace';
    expect(look()).to.eql(['lch(100 0 0)', 'monospace', 'rgb(18, 63, 94)']);
    style.setProperty('--spider-text', 'rgb(250, 240, 230)');
    expect(look()[0]).to.equal('rgb(250, 240, 230)');
  });

  for (const script of ['src="/dist/spider-solitaire.js"', 'type="module" src="/dist/lazy/spider-solitaire.js"']) {
    it(`loads its table again when the game of <script ${script}> has sent a win`, async () => {
      const { url } = await startLeaderboard();
      const game = `<spider-solitaire ${SHORT_GAME} leaderboard="${url}" player="Ann"></spider-solitaire>`;
      const { page, window, untilShown } = await openStandings(`leaderboard="${url}"`, {
        answer: null,
        beside: `<script ${script}></script>${game}`,
      });
      await untilShown('No wins yet.');
      window.answer = { body: { entries: TOTALS } };
      win(page.game);
      await untilShown('Ann');
      expect([window.asked.length, page.errors, page.warnings]).to.eql([2, [], []]);
    });
  }
});
