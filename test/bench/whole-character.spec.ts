import { runCommand } from '~/rules/command';
import { by, defineEffect, ONE_ROUND } from '~/rules/common/effects/effects';
import { times } from '../browser/support/crowded';
import { psionist } from '../party';
import { test } from './devices';
import { compareTapsOn, timeUsualTaps } from './taps';

/** The sample with so many more skills and items, and with effects of which the first ends in a round. */
function carrying(rows, effects) {
  const sample = psionist('Ada');
  const { skills, gear } = sample.sheet;
  const more = (list, name) => times(rows, (i) => ({ ...list[0], id: `more-${i}`, name: `${name} ${i}` }));
  const sheet = {
    ...sample.sheet,
    skills: [...skills, ...more(skills, 'Skill')],
    gear: [...gear, ...more(gear, 'Item')],
  };
  return times(effects, (i) => defineEffect(`Charm ${i}`, i ? null : ONE_ROUND, by(1, 'ac'))).reduce(
    (character, effect) => runCommand(character, { type: 'addEffect', effect }, { now: 0 }).character,
    { ...sample, sheet },
  );
}

for (const [title, character, isLarge] of [
  ['The whole character, a sample', carrying(0, 1)],
  ['The whole character, with 200 skills, 200 items and 30 effects', carrying(200, 30), true],
]) {
  test(title, ({ scratch, folders }) =>
    compareTapsOn(
      { scratch, folders },
      title,
      { characters: [character] },
      '/characters/ada',
      async (app, time) => {
        await time('An effect ending', app.button('+1 round'));
        if (isLarge) await timeUsualTaps(app, 'd20', time);
      },
    ),
  );
}
