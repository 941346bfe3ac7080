import type { Roller } from '~/rules/common/dice';
import { add, type Sum, sum } from '~/rules/common/modifiers';
import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { nameKey, sameName } from '~/rules/common/words';
import type { Ability } from '~/rules/gurps/ability';
import { happening } from '~/rules/gurps/events';
import { capOf, workingLevel } from '~/rules/gurps/extra-effort';
import type { GurpsRulings } from '~/rules/gurps/schema';
import { isCrippled } from '~/rules/gurps/status';
import { use } from '~/rules/gurps/use';
import type { UseRequest } from '~/rules/gurps/use-plan';
import { type GestaltGroup, leaderAmong, rulingsUnder, type Seat } from './group';
import type { GestaltOutcome } from './link-up';
import { membershipOf } from './membership';
import type { Raised } from './raised';

/** A joined member who has the ability, and their own level in it. */
type Holder = Seat & { level: number };

/** Abilities are matched across sheets by name. */
export type PooledAbility = { name: string; holders: Holder[] };

/** Every ability that the joined members have, those that most of them share first. */
export function pooledAbilities(joined: readonly Seat[]): PooledAbility[] {
  const pooled = new Map<string, PooledAbility>();
  for (const seat of joined) {
    for (const { name, level } of seat.psi.abilities) {
      const pool = pooled.get(nameKey(name)) ?? { name, holders: [] };
      pooled.set(nameKey(name), pool);
      const last = pool.holders.at(-1);
      if (last?.id === seat.id) last.level = Math.max(last.level, level);
      else pool.holders.push({ ...seat, level });
    }
  }
  return [...pooled.values()].sort((a, b) => b.holders.length - a.holders.length);
}

const pooledNamed = (joined: readonly Seat[], name: string): PooledAbility | undefined =>
  pooledAbilities(joined).find((pooled) => sameName(pooled.name, name));

export type LevelPlan = {
  leader: Holder;
  /** The leader's own row, unless they are a guest. */
  ability: Ability | undefined;
  others: Holder[];
  othersTotal: number;
  ruling: GurpsRulings['gestaltLevel'];
  level: Sum;
};

/** Ruling 10. Until the GM's level is `typed`, the leader's own stands. */
export function planLevel(
  group: GestaltGroup,
  { name, holders }: PooledAbility,
  typed: number | null,
): LevelPlan {
  const leader = leaderAmong(group, holders) ?? refuse(`No joined member has ${name}.`);
  const { character } = leader;
  const ability = character?.sheet.abilities.find(
    (row) => sameName(row.name, name) && workingLevel(row) === leader.level && !isCrippled(character, row.id),
  );
  const others = holders.filter((holder) => holder !== leader);
  const total = add(others.map((holder) => holder.level));
  const ruling = rulingsUnder(group, leader).gestaltLevel;
  const gain = {
    half: { label: `Half of the others’ ${total}`, value: Math.floor(total / 2) },
    sum: { label: 'The others’ levels', value: total },
    typed: { label: 'The GM’s call', value: (typed ?? leader.level) - leader.level },
  }[ruling];
  const cap = ability ? capOf(ability) : Infinity;
  const level = sum({ label: leader.name, value: leader.level }, gain, {
    label: `${name} stops at ${cap}`,
    value: Math.min(0, cap - leader.level - gain.value),
  });
  return { leader, ability, others, othersTotal: total, ruling, level };
}

/** Whether everyone who gave to a raised level is still joined, and still has something to give. */
export function isSupported({ leaderId, abilityId, memberIds }: Raised, joined: readonly Seat[]): boolean {
  const leader = joined.find((seat) => seat.id === leaderId);
  const name = leader?.character?.sheet.abilities.find((ability) => ability.id === abilityId)?.name;
  const pooled = name === undefined ? undefined : pooledNamed(joined, name);
  return !!pooled && memberIds.every((id) => pooled.holders.some((holder) => holder.id === id));
}

type TogetherRequest = {
  /** The ability's name. */
  name: string;
  typedLevel: number | null;
  use: Omit<UseRequest, 'abilityId' | 'baseLevel'>;
};

/** The leader pays and rolls, at the gestalt's level. */
export function lead(group: GestaltGroup, request: TogetherRequest, roller: Roller): GestaltOutcome {
  const { joined } = membershipOf(group);
  const pooled = pooledNamed(joined, request.name) ?? refuse(`No joined member has ${request.name}.`);
  const { leader, ability, others, level } = planLevel(group, pooled, request.typedLevel);
  if (!leader.character || !ability)
    refuse(`${leader.name} is a guest, and pays and rolls on their own sheet.`);

  const led = use(
    leader.character,
    { ...request.use, abilityId: ability.id, baseLevel: level.total },
    roller,
  );
  const told = `Leads a gestalt, which takes level ${leader.level} to ${level.total}.`;
  led.report.events.push(happening(led.character, told));
  const lent = others.flatMap(({ character, level: own }) => {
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
  const memberIds = [leader, ...others].map((seat) => seat.id);
  const kept = [
    ...gestalt.kept.filter((row) => row.leaderId !== leader.id || row.abilityId !== ability.id),
    { leaderId: leader.id, abilityId: ability.id, level: held.level, since: held.since, memberIds },
  ];
  return { gestalt: { ...gestalt, kept }, outcomes };
}
