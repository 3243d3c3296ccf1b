// The manual's sample and the sync example, run as they are written, on devices that a bad network joins.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { progress, verify } from '../../src/engine/index.js';
import { expect, openGame, playAll, recordEvents, SHORT_GAME, timeless, winOf } from '../support/headless.js';
import { seededRandom } from '../support/solver.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const SAMPLE = /```js\nimport \{ progress.*\n([^`]*'\/my-game'[^`]*)```/.exec(read('docs/sync.md'))[1];
const EXAMPLE = /<script type="module">([^]*)<\/script>/.exec(read('demo/examples/sync.html'))[1];

const AsyncFunction = (async () => {}).constructor;
const run = (text, names) => new AsyncFunction(...Object.keys(names), text)(...Object.values(names));
const settle = () => new Promise((resolve) => setImmediate(resolve));
const later = await run(`${/function later[^]*?\n\}/.exec(SAMPLE)[0]}; return later`, { progress });
const { actions } = winOf();

/** Messages wait here until a test lets them through, or loses them. */
class Network {
  waiting = [];
  carry = (value) =>
    new Promise((resolve, reject) => this.waiting.push({ arrive: () => resolve(value), lose: reject }));

  async pass(at = 0, fate = 'arrive') {
    this.waiting.splice(at, 1)[0]?.[fate]();
    await settle();
  }

  async passAll(fate) {
    while (this.waiting.length) await this.pass(0, fate);
  }
}

/** A server as the manual describes it, and devices that each have a storage of their own. */
function site() {
  const network = new Network();
  const server = { stored: undefined };
  async function fetch(_url, { body }) {
    const sent = JSON.parse(await network.carry(body));
    server.stored = later(server.stored, sent);
    return JSON.parse(await network.carry(JSON.stringify(server.stored)));
  }

  async function device(name, attributes = SHORT_GAME, { isFull = false } = {}) {
    const page = await openGame(`${attributes} storage=${name}`);
    const items = new Map();
    async function start() {
      const { game, document } = page;
      const { location } = page.window;
      const setItem = (key, text) => (isFull ? expect.fail('Storage is full') : items.set(key, text));
      const localStorage = { getItem: (key) => items.get(key) ?? null, setItem };
      // A page that has gone hears no reply.
      const ownFetch = async (...request) => {
        const reply = await fetch(...request);
        return { ok: game.isConnected, json: () => reply };
      };
      const setInterval = (poll) => (self.poll = poll);
      await run(SAMPLE, { game, document, location, localStorage, progress, verify, setInterval, fetch: ownFetch });
    }
    const self = {
      get game() {
        return page.game;
      },
      reload: () => page.reload().then(start),
      visit: (address) => Object.assign(page, { address }).visit().then(start),
    };
    await start();
    return self;
  }
  return { network, server, device };
}

describe('the manual’s sample for keeping a game on a server', () => {
  async function playedTo(moves) {
    const { network, server, device } = site();
    const laptop = await device('laptop');
    playAll(laptop.game, actions.slice(0, moves));
    await network.passAll();
    return { network, server, device, laptop };
  }

  for (const end of [30, actions.length]) {
    it(`is at move ${end} after the requests since move 5 were lost, and a reload`, async () => {
      const { network, server, laptop } = await playedTo(5);
      playAll(laptop.game, actions.slice(5, end));
      await network.passAll('lose');
      await laptop.reload();
      const events = recordEvents(laptop.game);
      await network.passAll();
      expect([laptop.game.state.moves, server.stored.record.actions.length, events.types()]).to.eql([end, end, []]);
    });
  }

  it('stays on a new game whose requests were lost, and takes the other device there', async () => {
    const { network, device, laptop } = await playedTo(30);
    const phone = await device('phone');
    await network.passAll();
    await laptop.game.newGame({ seed: 5 });
    laptop.game.play('deal');
    await network.passAll('lose');
    await laptop.reload();
    await network.passAll();
    phone.poll();
    await network.passAll();
    for (const { game } of [laptop, phone]) expect(game.state).to.include({ seed: 5, moves: 1 });
  });

  it('is not wound back by a device that is behind and asks for a hint', async () => {
    const { network, server, device, laptop } = await playedTo(5);
    const phone = await device('phone');
    await network.passAll();
    playAll(laptop.game, actions.slice(5, 30));
    await network.passAll();
    phone.game.hint();
    await network.passAll();
    expect([phone.game.state.moves, server.stored.record.actions.length]).to.eql([30, 30]);
  });

  it('is not replaced by a new device whose first request failed', async () => {
    const { network, server, device } = await playedTo(30);
    const phone = await device('phone', '');
    await network.passAll('lose');
    await phone.game.newGame();
    phone.game.play('deal');
    await network.passAll();
    expect([phone.game.state.moves, server.stored.record.actions.length]).to.eql([30, 30]);
  });

  it('reaches a device whose storage is full', async () => {
    const { network, device } = await playedTo(30);
    const phone = await device('none', '', { isFull: true });
    await network.passAll();
    expect(phone.game.state.moves).to.equal(30);
  });

  for (const [what, moves, query] of [
    ['a link’s deal', 30, '?spider-deal=spider.1.5'],
    ['the deal of a visit after a win', actions.length, ''],
  ]) {
    it(`leaves ${what} on the table, and takes it to the server at its first move`, async () => {
      const { network, server, device } = await playedTo(moves);
      const phone = await device('phone', '');
      await network.passAll();
      await phone.visit(`http://127.0.0.1/${query}`);
      await network.passAll();
      phone.game.play('deal');
      await network.passAll();
      expect(server.stored.record).to.deep.include({ variant: 'spider', actions: ['deal'] });
    });
  }

  for (let seed = 1; seed <= 8; seed++) {
    it(`never goes backwards, and ends the same everywhere: seed ${seed}`, async () => {
      const { network, server, device } = site();
      const devices = [await device('laptop'), await device('phone')];
      await playInTurns(seededRandom(seed), { network, devices, others: () => server.stored?.record ?? [] });
    });
  }
});

describe('the sync example', () => {
  async function openExample(next) {
    const network = new Network();
    const polls = [];
    const devices = [];
    while (devices.length < 2) {
      const page = await openGame(`${SHORT_GAME} storage=none`);
      const signedIn = Object.assign(new EventTarget(), { checked: true });
      const parts = { 'spider-solitaire': page.game, input: signedIn, '.totals': {} };
      const screen = Object.assign(page.document, { querySelector: (selector) => parts[selector] });
      const at = devices.length;
      devices.push({ game: page.game, screen, signedIn, poll: () => polls[at]() });
    }
    await run(EXAMPLE, {
      document: { querySelector: () => network, querySelectorAll: () => devices.map(({ screen }) => screen) },
      Math: { max: Math.max, random: () => (network.isMended || next(4) ? 1 : 0) },
      setTimeout: (arrive) => network.carry().then(arrive, () => {}),
      setInterval: (poll) => polls.push(poll),
    });
    network.checked = true;
    return { network, devices };
  }

  for (let seed = 1; seed <= 4; seed++) {
    it(`never goes backwards, and ends with one game and the same statistics: seed ${seed}`, async () => {
      const next = seededRandom(seed);
      const { network, devices } = await openExample(next);
      await playInTurns(next, { network, devices });
      expect(devices[0].game.stats).to.eql(devices[1].game.stats);
    });
  }

  for (const hasHeard of [true, false]) {
    it(`keeps a game begun before signing in, where a win came ${hasHeard ? 'after' : 'before'} the first reply`, async () => {
      const { network, devices } = await openExample();
      const [laptop, phone] = devices;
      network.checked = phone.signedIn.checked = false;
      if (hasHeard) await laptop.poll();
      playAll(laptop.game, actions);
      phone.game.play('deal');
      await settle();
      phone.signedIn.checked = true;
      for (const device of [phone, laptop, phone, laptop]) await device.poll();
      expect(devices.map(({ game }) => game.state.moves)).to.eql([1, 1]);
    });
  }
});

/** A reader plays on either device, whether or not it has caught up, while messages are lost and overtake each other. */
async function playInTurns(next, { network, devices, others = () => [] }) {
  const pick = (list) => list[next(list.length)];
  const furthest = new Map();
  let playing = devices[0];

  function checkNothingWentBack() {
    for (const [holder, record] of [...devices.map(({ game }) => game.record), others()].flat().entries()) {
      // The server holds one game, and the devices all that they have met.
      if (holder === devices.length && furthest.get('stored') !== record.id) furthest.delete(holder + record.id);
      if (holder === devices.length) furthest.set('stored', record.id);
      expect(progress(record)).to.be.at.least(furthest.get(holder + record.id) ?? 0);
      furthest.set(holder + record.id, progress(record));
    }
  }

  async function mend() {
    network.isMended = true;
    for (const device of [...devices, ...devices]) {
      device.poll();
      await settle();
      await network.passAll();
      checkNothingWentBack();
    }
    network.isMended = false;
  }

  const move = () => playing.game.play(actions[playing.game.state.moves]);
  const pass = (fate) => () => network.pass(next(network.waiting.length), fate);
  const steps = [
    ...Array(12).fill(move),
    ...Array(16).fill(pass('arrive')),
    ...Array(5).fill(pass('lose')),
    () => playing.game.undo(),
    () => playing.game.session.amend({ hints: playing.game.record.hints + 1 }),
    () => !next(3) && playing.game.restart(),
    () => (playing = pick(devices)),
    () => void pick(devices).poll(),
    () => pick(devices).reload?.(),
  ];
  for (let step = 0; step < 250; step++) {
    await pick(steps)();
    checkNothingWentBack();
  }

  // Once the devices are in step, what is played next reaches both, whatever old messages are still on their way.
  const old = network.waiting.splice(0);
  await mend();
  playing.game.restart();
  move();
  const last = timeless(playing.game.record);
  network.waiting.push(...old);
  while (network.waiting.length) await pass(pick(['arrive', 'arrive', 'lose']))();
  await mend();
  expect(devices.map(({ game }) => timeless(game.record))).to.eql([last, last]);
}
