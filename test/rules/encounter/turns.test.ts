import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runCommand } from '~/rules/command';
import { join, leave, newEncounter, nextTurn } from '~/rules/encounter/order';
import { withCounted } from '~/rules/encounter/summary';
import { skippedIn, stepBetween } from '~/rules/encounter/turns';
import { psionist, telepath } from '../../party';

const IDS = ['a', 'b', 'c', 'd', 'e'];

/** A fight by the real rules. Each always rolls the same initiative, in the order of `IDS`. */
class Fight {
  encounter = newEncounter('everyone');

  constructor(make) {
    this.cast = new Map(IDS.map((id) => [id, make(id)]));
  }

  run(id, command) {
    this.cast.set(id, runCommand(this.cast.get(id), command, { roller: () => 3, now: 0 }).character);
  }

  step(revise) {
    const before = withCounted(this.encounter, [...this.cast.values()]);
    const { encounter, commands } = stepBetween(before, revise(before, skippedIn(this.cast)), this.cast);
    this.encounter = encounter;
    for (const [{ id }, command] of commands) this.run(id, command);
  }

  next = () => this.step(nextTurn);
  leave = (id) => this.step((now, isSkipped) => leave(now, id, isSkipped));
  join(id) {
    const initiative = { tier: 0, score: 20 - IDS.indexOf(id), tieBreak: 0, luck: 0 };
    this.step((now, isSkipped) => join(now, [{ id, initiative }], isSkipped));
  }
  daze = (id, name, count) =>
    this.run(id, {
      type: 'addEffect',
      effect: { name, changes: [], lasts: { count, unit: 'round' }, source: '' },
    });
  hurt = (id) => this.run(id, { type: 'adjustPool', quantity: 'hp', by: -1 });

  seen() {
    const { round, currentId, fighters } = this.encounter;
    const effects = fighters.flatMap(({ id }) => this.cast.get(id).play.effects.map(({ name }) => name));
    return { round, turn: currentId, here: fighters.map(({ id }) => id), effects: effects.toSorted() };
  }
}

/** The same fight as a GM would run it on paper, with a tick beside each name whose turn is spent. */
class Paper {
  round = 1;
  turn = null;
  here = [];
  ticked = new Set();
  /** Those to whom this round's turn has come, and those who have done something with it. */
  called = new Set();
  moved = new Set();
  leftIn = {};
  effects = [];

  isOpening = () => this.round === 1 && this.moved.size === 0;
  waiting = () => this.here.find((id) => !this.ticked.has(id)) ?? null;

  call(id) {
    this.turn = id;
    if (id) this.called.add(id);
    this.strikeOut(this.here);
  }

  strikeOut(ids, turn = this.turn) {
    const isOver = ({ round, before }) =>
      this.round > round || (this.round === round && turn && turn >= before);
    this.effects = this.effects.filter((effect) => !(ids.includes(effect.on) && isOver(effect)));
  }

  next() {
    if (this.turn) for (const notes of [this.ticked, this.moved]) notes.add(this.turn);
    if (!this.waiting()) {
      this.round++;
      for (const notes of [this.ticked, this.called, this.moved]) notes.clear();
    }
    this.call(this.waiting());
  }

  leave(id) {
    this.here = this.here.filter((other) => other !== id);
    this.leftIn[id] = this.round;
    if (this.turn === id) this.call(this.waiting());
  }

  join(id) {
    const reached = this.turn ?? [...this.called, ...this.ticked].toSorted().at(-1) ?? '';
    const isBackInTime = this.leftIn[id] === this.round;
    const isTurnUnspent = isBackInTime && this.called.has(id) && !this.ticked.has(id);
    const hasPlayGoneOn = this.here.some((other) => other > id && this.moved.has(other));
    if (!isBackInTime && id < reached && !this.isOpening()) this.ticked.add(id);
    this.here = [...this.here, id].toSorted();
    if (this.isOpening() && this.turn !== this.waiting()) this.called.delete(this.turn);
    if (this.isOpening() || !this.turn) this.call(this.waiting());
    else if (isTurnUnspent && id < reached && !hasPlayGoneOn) this.call(id);
    this.strikeOut([id], this.turn ?? reached);
  }

  daze = (on, name, count) => this.effects.push({ on, name, round: this.round + count, before: this.turn });
  hurt = () => this.moved.add(this.turn);

  seen() {
    const effects = this.effects.filter(({ on }) => this.here.includes(on)).map(({ name }) => name);
    return { round: this.round, turn: this.turn, here: this.here, effects: effects.toSorted() };
  }
}

const action = fc.record({
  does: fc.constantFrom('next', 'next', 'next', 'join', 'join', 'leave', 'daze', 'hurt'),
  id: fc.constantFrom(...IDS),
  rounds: fc.integer({ min: 1, max: 3 }),
});

test.each([
  ['d20', psionist],
  ['GURPS', telepath],
])('%s: turns and effects go as they would on paper, whoever leaves and comes back', (_, make) => {
  const property = fc.property(fc.array(action, { minLength: 30, maxLength: 50 }), (actions) => {
    const [fight, paper] = [new Fight(make), new Paper()];
    for (const table of [fight, paper]) for (const id of ['b', 'c', 'd']) table.join(id);
    let hurts = 0;
    for (const [index, { does, id, rounds }] of actions.entries()) {
      const isHere = paper.here.includes(id);
      const mayBeDone = {
        next: true,
        join: !isHere,
        leave: isHere && paper.here.length > 1,
        // While results are coming in, it is not yet known whose turn this is.
        daze: isHere && paper.turn && !paper.isOpening(),
        hurt: isHere && paper.turn && hurts++ < 5,
      };
      if (!mayBeDone[does]) continue;
      for (const table of [fight, paper]) table[does](id, `Effect ${index}`, rounds);
      expect(fight.seen()).toEqual(paper.seen());
    }
  });
  fc.assert(property, { numRuns: 150 });
});

test.each([0, 1, 2, 3, 4, 5].flatMap((turns) => ['a', 'b', 'c'].map((id) => [id, turns])))(
  '%s leaving and coming straight back after %i turns changes no later turn, effect or clock',
  (id, turns) => {
    const [stays, goes] = [new Fight(psionist), new Fight(psionist)];
    const played = [stays, goes].map((fight) => {
      for (const one of ['a', 'b', 'c']) fight.join(one);
      for (let n = 0; n < turns; n++) {
        fight.next();
        if (n === 1) fight.daze(id, 'Dazed', 1);
      }
      if (fight === goes) for (const does of ['leave', 'join']) fight[does](id);
      return Array.from({ length: 7 }, () => {
        const now = { ...fight.seen(), play: fight.cast.get(id).play.clock };
        fight.next();
        return now;
      });
    });
    expect(played[1]).toEqual(played[0]);
  },
);
