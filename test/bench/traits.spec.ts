import { STOCK_TRAITS, takeTrait } from '~/content/stock-traits';
import { times } from '../browser/support/crowded';
import { psionist, telepath } from '../party';
import { withSheet } from '../rules/d20/psionist';
import { test } from './devices';
import { compareTapsOn, rollButton, showTab, timeUsualTaps } from './taps';

/** The stock traits, over and over. Every one has changes, and some are situational. */
const traits = (system, count) =>
  times(count, (i) => {
    const trait = takeTrait(STOCK_TRAITS[system][i % STOCK_TRAITS[system].length]);
    return { ...trait, id: `trait-${i}`, name: `${trait.name} ${i}` };
  });

function clawed(name, claws, traitCount) {
  const sample = psionist(name);
  const [staff] = sample.sheet.attacks;
  return withSheet(sample, {
    hitPoints: 5_000,
    attacks: [
      { ...staff, id: 'claw', name: 'Claw', bonus: 30, damage: '1d6+6', count: claws, inFull: [1] },
      { ...staff, id: 'bite', name: 'Bite', bonus: 25, damage: '1d6+3 plus 1d6 acid', inFull: [1] },
    ],
    traits: traits('d20', traitCount).map(({ level: _level, points: _points, ...trait }) => trait),
  });
}

const WITH_TRAITS = {
  d20: clawed('Ada', 2, 100),
  gurps: withSheet(telepath('Ada'), { otherTraits: traits('gurps', 100) }),
};

for (const [system, character] of Object.entries(WITH_TRAITS)) {
  const title = `100 traits, ${system}`;
  test(title, ({ scratch, folders }) =>
    compareTapsOn({ scratch, folders }, title, { characters: [character] }, '/characters/ada', (app, time) =>
      timeUsualTaps(app, system, time),
    ),
  );
}

for (const [claws, own, theirs] of [
  [2, 0, 0],
  [2, 100, 0],
  [2, 100, 100],
  [19, 100, 100],
]) {
  const title = `A full attack of ${claws + 1}, with ${own} traits against ${theirs}`;
  const characters = [clawed('Ada', claws, own), clawed('Bryn', claws, theirs)];
  test(title, ({ scratch, folders }) =>
    compareTapsOn({ scratch, folders }, title, { characters }, '/characters/ada', async (app, time) => {
      await showTab(app, 'Rolls');
      await app.tap('Full attack', 'Aim at', 'Bryn');
      await time('Roll', rollButton(app), { keep: true });
      await time('Apply', app.button('Apply'));
    }),
  );
}
