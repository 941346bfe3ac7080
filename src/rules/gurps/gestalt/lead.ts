import { maxBy } from 'es-toolkit';
import type { Roller } from '~/rules/common/dice/dice';
import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { sameName } from '~/rules/common/words';
import { happening } from '~/rules/gurps/play/events';
import { use } from '~/rules/gurps/psi/use';
import type { UseRequest } from '~/rules/gurps/psi/use-plan';
import type { GestaltGroup } from './group';
import { membershipOf } from './membership';
import { type LevelPlan, planLevel, pooledAbilities, pooledNamed } from './pooled-level';
import type { GestaltOutcome } from './regroup';
import type { Gestalt } from './schema';

export const withTypedLevel = <G extends Pick<Gestalt, 'typedLevels'>>(
  gestalt: G,
  name: string,
  level: number | null,
): G => ({
  ...gestalt,
  typedLevels: [
    ...gestalt.typedLevels.filter((one) => !sameName(one.name, name)),
    ...(level === null ? [] : [{ name, level }]),
  ],
});

/** What each ability would reach if everyone joined, led by the chosen leader or else by whoever has it highest. */
export const levelsIfAllJoin = (group: GestaltGroup): (LevelPlan & { name: string })[] =>
  pooledAbilities(group.seats)
    .map((pooled) => {
      const { name, holders } = pooled;
      const leader =
        holders.find(({ id }) => id === group.gestalt.leaderId) ?? maxBy(holders, ({ level }) => level);
      return { name, ...planLevel(group, group.seats, pooled, leader) };
    })
    .filter(({ lenders }) => lenders.length > 0);

export type TogetherRequest = {
  /** The ability's name. */
  name: string;
  use: Omit<UseRequest, 'abilityId' | 'baseLevel'>;
};

/** The leader pays and rolls, at the gestalt's level. */
export function lead(group: GestaltGroup, request: TogetherRequest, roller: Roller): GestaltOutcome {
  const { joined } = membershipOf(group);
  const pooled = pooledNamed(joined, request.name) ?? refuse(`No joined member has ${request.name}.`);
  const { leader, ability, lenders, level } = planLevel(group, joined, pooled);
  if (!leader.character || !ability)
    refuse(`${leader.name} is a guest, and pays and rolls on their own sheet.`);

  const led = use(
    leader.character,
    { ...request.use, abilityId: ability.id, baseLevel: level.total },
    roller,
  );
  const told = `Leads a gestalt, which takes level ${leader.level} to ${level.total}.`;
  led.report.events.push(happening(led.character, told));
  const lent = lenders.flatMap(({ character, level: own }) => {
    if (!character) return [];
    const events = [happening(character, `Lends ${pooled.name} ${own} to ${leader.name}.`)];
    return { character, report: report('gestalt', `Lend ${pooled.name}`, { events }) };
  });

  const { gestalt } = group;
  const outcomes = [led, ...lent];
  const held = led.character.play.kept.find((row) => row.abilityId === ability.id);
  // A failed use leaves whatever was kept up before it.
  if (!held || !led.keptUp || level.total === leader.level) return { gestalt, outcomes };
  held.gestaltId = gestalt.id;
  const memberIds = [leader, ...lenders].map((seat) => seat.id);
  const kept = [
    ...gestalt.kept.filter((row) => row.leaderId !== leader.id || row.abilityId !== ability.id),
    { leaderId: leader.id, abilityId: ability.id, level: held.level, since: held.since, memberIds },
  ];
  return { gestalt: { ...gestalt, kept }, outcomes };
}
