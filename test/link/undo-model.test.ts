// Both ends' Undo and Redo, Withdraw, leaving and rejoining, over a relay that loses and repeats, against a plain model.
import { expect, test } from 'vitest';
import { psionist } from '../party';
import { seededRandom } from './network';
import { LinkedTable } from './table';

const ACTIONS = 250;

const damage = (by) => ({ type: 'adjustPool', quantity: 'hp', by: -by });

/** A character as two numbers and the requests that are in effect, with whole snapshots for Undo and Redo. */
class ModelTablet {
  now = { damage: 0, clock: 0, inEffect: new Map() };
  past = [];
  future = [];
  /** The GM's last word on each request, which the tablet has not heard: whether it should be in effect. */
  unheard = new Map();

  change(next) {
    this.past.push(this.now);
    [this.now, this.future] = [next, []];
  }

  step(direction) {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    to.push(this.now);
    this.now = from.pop();
  }

  tell(request, isWanted) {
    const later = [...this.unheard].filter(([other, on]) => isWanted && on && other.number > request.number);
    for (const [one, on] of [[request, isWanted], ...later]) {
      this.unheard.delete(one);
      this.unheard.set(one, on);
    }
  }

  /** Returns how many take-backs came too late. */
  hear() {
    let stood = 0;
    for (const [request, isWanted] of this.unheard) {
      const { field, by } = request;
      const inEffect = new Map(this.now.inEffect);
      if (isWanted === inEffect.has(request)) continue;
      const value = this.now[field] + (isWanted ? by : -by);
      if (isWanted) inEffect.set(request, value);
      else if (inEffect.get(request) === this.now[field]) inEffect.delete(request);
      else {
        stood++;
        continue;
      }
      this.change({ ...this.now, [field]: value, inEffect });
    }
    this.unheard.clear();
    return stood;
  }

  onceHeard() {
    const copy = Object.assign(new ModelTablet(), { now: this.now, unheard: new Map(this.unheard) });
    copy.hear();
    return copy.now;
  }

  forgetGm() {
    for (const state of [this.now, ...this.past, ...this.future]) state.inEffect = new Map();
    this.unheard.clear();
  }
}

const numbers = ({ damage, clock }) => ({ damage, clock });

test.each([1, 2])(
  'every character ends each action as the model says (seed %i)',
  { timeout: 240_000 },
  async (seed) => {
    const random = seededRandom(seed * 7_919);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const table = await LinkedTable.start(seededRandom(seed));
    const { gm, network } = table;
    const players = [];
    for (const name of ['Ada', 'Bryn']) {
      const character = psionist(name);
      character.sheet.hitPoints = 900;
      players.push(Object.assign(await table.join(character), { model: new ModelTablet() }));
    }

    // The GM's stack. A step asks for a request, or withdraws one.
    let [done, undone, stood, count] = [[], [], 0, 0];
    const requests = new Map();
    function record(request, isWanted) {
      request.player.model.tell(request, isWanted);
      [done, undone] = [[...done, { request, isWanted }], []];
    }
    async function ask(player) {
      const [field, by] = [pick(['damage', 'clock']), pick([1, 2, 3])];
      if (field === 'damage') await gm.app.dispatch(player.viewId, damage(by));
      else await gm.app.passTogether([player.viewId], { activity: 'awake', seconds: by });
      const request = { player, field, by, number: ++count };
      requests.set(gm.waiting(player.viewId).at(-1).requestId, request);
      record(request, true);
    }
    async function withdraw({ viewId }) {
      const waiting = pick(gm.waiting(viewId).filter(({ command }) => command));
      if (!waiting) return;
      await gm.app.withdraw(waiting);
      record(requests.get(waiting.requestId), false);
    }
    const gmStep = (direction) => async () => {
      const [from, to] = direction === 'undo' ? [done, undone] : [undone, done];
      if (from.length === 0) return;
      await gm.app.step(direction);
      to.push(from.pop());
      const { request, isWanted } = to.at(-1);
      request.player.model.tell(request, isWanted === (direction === 'redo'));
    };
    async function play(player) {
      await player.app.dispatch(player.id, damage(1));
      player.model.change({ ...player.model.now, damage: player.model.now.damage + 1 });
      player.hasPlayedAlone = !player.session;
    }
    const playerStep = (direction) => async (player) => {
      if (player.model[direction === 'undo' ? 'past' : 'future'].length === 0) return;
      await player.app.step(direction);
      player.model.step(direction);
      player.hasPlayedAlone = !player.session;
    };
    async function leaveAndRejoin(player) {
      if (player.session) await player.app.unlink();
      else {
        await gm.app.removeDevice(player.key);
        await table.settle();
        await player.wake();
      }
      await table.settle();
      await table.seat(player);
      player.model.forgetGm();
      [done, undone] = [done, undone].map((steps) =>
        steps.filter(({ request }) => request.player !== player),
      );
    }
    async function reloadGm() {
      await gm.sleep();
      await gm.wake();
    }
    const actions = [
      [20, ask],
      [8, withdraw],
      [20, gmStep('undo')],
      [14, gmStep('redo')],
      [12, play],
      [12, playerStep('undo')],
      [8, playerStep('redo')],
      [6, (player) => player.sleep()],
      [5, (player) => player.wake()],
      [2, leaveAndRejoin],
      [1, reloadGm],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    for (let i = 0; i < ACTIONS; i++) {
      await pick(actions)(pick(players));
      network.chaos = 0.15;
      await table.settle();
      network.chaos = 0;
      for (let repairs = 0; repairs < 2; repairs++) await table.tick();
      for (const player of players) {
        const { model } = player;
        if (player.session) [stood, player.hasPlayedAlone] = [stood + model.hear(), false];
        expect(numbers((await player.character(player.id)).play), `action ${i}`).toEqual(numbers(model.now));
        if (!player.hasPlayedAlone)
          expect(numbers(gm.shown(player.viewId).play), `view at ${i}`).toEqual(numbers(model.onceHeard()));
      }
      expect(gm.alerts.join(' ').split('so it stands').length - 1, `told at ${i}`).toBe(stood);
    }
    expect(table.devices.flatMap(({ alerts }) => alerts).join(' ')).not.toMatch(/Could not (un|re)do/);
    expect(stood).toBeGreaterThan(0);
  },
);
