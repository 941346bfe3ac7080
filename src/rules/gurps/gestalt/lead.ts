import { isEqual, maxBy } from 'es-toolkit';
import { refuse } from '~/rules/common/refusal';
import { sameName } from '~/rules/common/words';
import type { UseRequest } from '~/rules/gurps/psi/use-plan';
import type { GestaltGroup, Move } from './group';
import { membershipOf } from './membership';
import { type LevelPlan, planLevel, pooledAbilities, pooledNamed } from './pooled-level';
import type { Gestalt } from './schema';

export const withTypedLevel = (gestalt: Gestalt, name: string, level: number | null): Gestalt => ({
  ...gestalt,
  typedLevels: [
    ...gestalt.typedLevels.filter((one) => !sameName(one.name, name)),
    ...(level === null ? [] : [{ name, level }]),
  ],
});

/** What each ability would reach if everyone joined, led by the chosen leader or else by whoever has it highest. */
export const levelsIfAllJoin = (group: GestaltGroup): (LevelPlan & { name: string })[] =>
  pooledAbilities(group.participants)
    .map((pooled) => {
      const { name, holders } = pooled;
      const leader =
        holders.find(({ id }) => id === group.gestalt.leaderId) ?? maxBy(holders, ({ level }) => level);
      return { name, ...planLevel(group, group.participants, pooled, leader) };
    })
    .filter(({ lenders }) => lenders.length > 0);

export type TogetherRequest = {
  /** The ability's name. */
  name: string;
  leaderId?: string;
  use: Omit<UseRequest, 'abilityId' | 'baseLevel'>;
};

/** The leader pays and rolls, at the gestalt's level. */
export function lead(group: GestaltGroup, request: TogetherRequest): Move {
  const { gestalt } = group;
  const { joined } = membershipOf(group);
  const pooled = pooledNamed(joined, request.name) ?? refuse(`No joined member has ${request.name}.`);
  const chosen = pooled.holders.find(({ id }) => id === request.leaderId);
  const { leader, ability, lenders, level } = planLevel(group, joined, pooled, chosen);
  if (!leader.character || !ability)
    refuse(`${leader.name} is a guest, and pays and rolls on their own sheet.`);

  const [abilityId, base, before] = [ability.id, level.total, leader.character];
  const commands: Move['commands'] = [
    [before.id, { ...request.use, type: 'leadGestalt', abilityId, baseLevel: base, gestaltId: gestalt.id }],
  ];
  for (const { character, level } of lenders) {
    if (character)
      commands.push([
        character.id,
        { type: 'lendToGestalt', ability: pooled.name, level, leader: leader.name },
      ]);
  }
  return {
    commands,
    gestalt(outcomes) {
      const [was, held] = [before, outcomes.get(before.id)?.character].map((character) =>
        character?.play.kept.find((row) => row.abilityId === abilityId),
      );
      // A failed use leaves whatever was kept up before it.
      if (!held?.gestaltId || isEqual(was, held)) return gestalt;
      const memberIds = [leader, ...lenders].map(({ id }) => id);
      const kept = [
        ...gestalt.kept.filter((row) => row.leaderId !== leader.id || row.abilityId !== abilityId),
        { leaderId: leader.id, abilityId, level: held.level, base, since: held.since, memberIds },
      ];
      return { ...gestalt, kept };
    },
  };
}
