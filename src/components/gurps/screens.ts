import type { PowerGroup, PowerLine, SystemScreens } from '~/components/system-screens';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { duration, roughDuration } from '~/rules/common/time/time';
import { dotted, figure } from '~/rules/common/words';
import { isCrippled } from '~/rules/gurps/play/status';
import type { Ability } from '~/rules/gurps/psi/ability';
import { qpCostOf, rangeOf } from '~/rules/gurps/psi/attempt';
import { isJammed, levelNow } from '~/rules/gurps/psi/level-now';
import { levelToRoll } from '~/rules/gurps/psi/use-plan';
import { upkeepWords } from '~/rules/gurps/psi/words';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { Corrections } from './Corrections';
import { Crippled } from './Crippled';
import { GestaltPart } from './GestaltPart';
import { PoolGauge } from './PoolGauge';
import { PoolMeters } from './PoolMeters';
import { poolsOf } from './pool-bands';
import { UntrainedOptions } from './UntrainedOptions';
import { AbilityPanel } from './UsePanel';
import { Waking } from './Waking';

function tagOf(character: GurpsCharacter, ability: Ability): Pick<PowerLine, 'tag' | 'colour' | 'held'> {
  if (isCrippled(character, ability.id)) return { tag: 'Crippled', colour: 'danger' };
  if (isJammed(character, ability.id)) return { tag: 'Jammed', colour: 'warning' };
  if (character.play.kept.some((kept) => kept.abilityId === ability.id))
    return { tag: 'Kept up', colour: 'strain', held: true };
  if (ability.alwaysOn) return { tag: 'Always on', colour: 'muted' };
  return { tag: `${qpCostOf(ability)} QP`, colour: 'qp' };
}

function detailOf(character: GurpsCharacter, ability: Ability): string {
  const level = levelToRoll(character, ability);
  const range = rangeOf(ability);
  return dotted([
    `Level ${levelNow(character, ability)}`,
    level !== null && `skill ${figure(level)}`,
    range === 'unlimited' ? 'any range' : `${range} yd`,
    ability.resistedBy && `against ${ability.resistedBy}`,
    ability.upkeep && upkeepWords(ability.upkeep),
  ]);
}

const powerGroups = (character: GurpsCharacter): PowerGroup[] =>
  character.sheet.powers
    .map(({ id, name }) => ({
      id,
      name,
      title: name,
      powers: character.sheet.abilities
        .filter((ability) => ability.powerId === id)
        .map((ability) => ({
          id: ability.id,
          name: ability.name,
          detail: detailOf(character, ability),
          ...tagOf(character, ability),
        })),
    }))
    .filter(({ powers }) => powers.length > 0);

export const GURPS_SCREENS: SystemScreens<GurpsCharacter> = {
  activities: ['rest'],
  hasArmour: true,
  pools: poolsOf,
  powerGroups: memoizeByObject(powerGroups),
  held: ({ sheet, play }) =>
    play.kept.map(({ abilityId, level, subject, since, dueIn }) => {
      const { name, upkeep } = abilityById(sheet, abilityId);
      const details = [
        subject,
        `Level ${level}`,
        play.clock > since && `up ${roughDuration(play.clock - since, 'short')}`,
        upkeep && `${upkeepWords(upkeep)}, next in ${duration(dueIn, 'short')}`,
      ];
      return { id: abilityId, name, details };
    }),
  PowerPanel: AbilityPanel,
  RollOptions: UntrainedOptions,
  PsiGauge: PoolGauge,
  AfterPowers: GestaltPart,
  PsiMeters: PoolMeters,
  Corrections,
  Troubles: Crippled,
  WayBack: Waking,
};
