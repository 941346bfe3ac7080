import { expect, test } from 'vitest';
import { psionist, telepath } from '../party';
import { seededRandom } from './network';
import { LinkedTable } from './table';

const ACTIONS = 1_000;

test('through loss, repeats, sleep and restarts, every request lands once and every view ends true', async () => {
  const random = seededRandom(15);
  const below = (n) => Math.floor(random() * n);
  const pick = (list) => list[below(list.length)];
  const table = await LinkedTable.start(random);
  const { gm, network } = table;
  const players = [];
  for (const [i, name] of ['Ada', 'Bryn', 'Cai', 'Dov', 'Eli'].entries())
    players.push(await table.join((i % 2 ? telepath : psionist)(name)));

  // The GM's undo stack, as the test expects it. Each request is an effect with a name of its own.
  const [done, undone, moved] = [[], [], new Set()];
  let count = 0;
  async function request() {
    const player = pick(players);
    const name = `Mark ${++count}.`;
    const effect = { name, changes: [], lasts: { unit: 'minute', count: 1 }, source: '' };
    expect(await gm.app.dispatch(player.viewId, { type: 'addEffect', effect })).toBeDefined();
    done.push({ name, player });
    undone.length = 0;
  }
  async function passTime() {
    const seconds = 1 + below(600);
    await gm.app.passTogether(
      players.map(({ viewId }) => viewId),
      { activity: 'awake', seconds },
    );
    done.push({ seconds });
    undone.length = 0;
  }
  async function step(direction, from, to) {
    // Time is never undone here, so that its sum can be checked.
    if (!from.at(-1)?.name) return;
    await gm.app.step(direction);
    moved.add(from.at(-1));
    to.push(from.pop());
  }
  const play = (command) => () => {
    const player = pick(players);
    return player.app.dispatch(player.id, command);
  };
  const actions = [
    [25, request],
    [4, passTime],
    [10, () => step('undo', done, undone)],
    [5, () => step('redo', undone, done)],
    [10, play({ type: 'adjustPool', quantity: 'hp', by: 1 })],
    [8, play({ type: 'adjustPool', quantity: 'hp', by: -1 })],
    [6, play({ type: 'rollFormula', formula: '3d6' })],
    [
      4,
      async (player = pick(players)) =>
        player.app.edit(await player.character(player.id), 'Notes', (character) => {
          character.notes = `${count}`;
        }),
    ],
    [6, () => pick(table.devices).sleep()],
    [16, () => pick(table.devices).wake()],
    [5, () => pick(table.devices).session?.tick()],
    [1, () => network.restart()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  const clocks = (await gm.views()).map(({ id, play }) => [id, play.clock]);
  network.chaos = 0.15;
  for (let i = 0; i < ACTIONS; i++) {
    await pick(actions)();
    await table.step();
  }
  network.chaos = 0;
  for (const device of table.devices) await device.wake();
  await table.tick();

  const passed = done.reduce((sum, { seconds = 0 }) => sum + seconds, 0);
  const views = await gm.views();
  const told = gm.alerts.join(' ');
  expect(done.length).toBeGreaterThan(150);
  for (const player of players) {
    const own = await player.character(player.id);
    const view = views.find(({ id }) => id === player.viewId);
    expect({ ...view, id: own.id, updatedAt: own.updatedAt }).toEqual(own);
    expect(own.play.clock).toBe(new Map(clocks).get(player.viewId) + passed);

    const landed = (await player.journal(player.id))
      .filter(({ sender, kind, undone }) => sender === 'Morgan' && kind === 'effect' && !undone)
      .map(({ title }) => title.match(/Mark \d+\./)[0]);
    const wanted = done.filter((request) => request.player === player);
    const names = wanted.map(({ name }) => name);
    expect(new Set(landed).size).toBe(landed.length);
    expect(landed).toEqual(expect.arrayContaining(names));
    // Anything else was undone too late, and the GM was told so.
    for (const name of landed.filter((name) => !names.includes(name))) expect(told).toContain(name);
    const untouched = wanted.filter((request) => !moved.has(request)).map(({ name }) => name);
    expect(landed.filter((name) => untouched.includes(name))).toEqual(untouched);
  }
  expect((await gm.link()).devices.flatMap(({ outbox }) => outbox)).toEqual([]);
}, 240_000);
