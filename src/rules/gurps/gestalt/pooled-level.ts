import { refuse } from '~/rules/common/refusal';
import { add, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { nameKey, sameName } from '~/rules/common/words';
import { isCrippled } from '~/rules/gurps/play/status';
import { type Ability, workingLevel } from '~/rules/gurps/psi/ability';
import type { GurpsRulings } from '~/rules/gurps/schema';
import { type GestaltGroup, leaderAmong, type Participant, rulingsUnder } from './group';
import { membershipOf } from './membership';
import type { Raised } from './schema';

/** A joined member who has the ability, and their own level in it. */
type Holder = Participant & { level: number };

/** Abilities are matched across sheets by name. */
export type PooledAbility = { name: string; holders: Holder[] };

/** Every ability that the joined members have, those that most of them share first. */
export function pooledAbilities(joined: readonly Participant[]): PooledAbility[] {
  const pooled = new Map<string, PooledAbility>();
  for (const member of joined) {
    for (const { name, level } of member.psi.abilities) {
      const pool = pooled.get(nameKey(name)) ?? { name, holders: [] };
      pooled.set(nameKey(name), pool);
      const last = pool.holders.at(-1);
      if (last?.id === member.id) last.level = Math.max(last.level, level);
      else pool.holders.push({ ...member, level });
    }
  }
  return [...pooled.values()].sort((a, b) => b.holders.length - a.holders.length);
}

export const pooledNamed = (joined: readonly Participant[], name: string): PooledAbility | undefined =>
  pooledAbilities(joined).find((pooled) => sameName(pooled.name, name));

export type LevelPlan = {
  leader: Holder;
  /** The leader's own row, where their sheet is here. */
  ability: Ability | undefined;
  /** Everyone else who adds to it. */
  lenders: Holder[];
  lent: number;
  ruling: GurpsRulings['gestaltLevel'];
  /** Under that ruling, what the GM has typed, if anything. */
  typed: number | null;
  level: Sum;
};

/** Ruling 16: what those without the ability count as, where that is their best level in its power. */
function standIns(joined: readonly Participant[], { holders }: PooledAbility, power: string): Holder[] {
  return joined.flatMap((member) => {
    const { abilities, powers } = member.psi;
    if (holders.some((holder) => holder.id === member.id)) return [];
    // A guest's abilities may name no power. Those of a guest with only one belong to it.
    const kin = abilities.filter((one) =>
      sameName(one.power ?? (powers.length === 1 ? `${powers[0]}` : ''), power),
    );
    return kin.length > 0 ? { ...member, level: Math.max(...kin.map((one) => one.level)) } : [];
  });
}

/** Ruling 10, for those `joined`. Until the GM types a level, the leader's own stands. */
export function planLevel(
  group: GestaltGroup,
  joined: readonly Participant[],
  pooled: PooledAbility,
  leader = leaderAmong(group, pooled.holders) ?? refuse(`No joined member has ${pooled.name}.`),
): LevelPlan {
  const { name, holders } = pooled;
  const { character, psi } = leader;
  const ability = character?.sheet.abilities.find(
    (row) => sameName(row.name, name) && workingLevel(row) === leader.level && !isCrippled(character, row.id),
  );
  const { power, cap = Infinity } =
    psi.abilities.find((one) => sameName(one.name, name) && one.level === leader.level) ?? {};
  const { gestaltLevel: ruling, gestaltWithoutAbility } = rulingsUnder(group, leader);
  const itsPower = power ?? psi.powers[0];
  const lenders = [
    ...holders.filter((holder) => holder.id !== leader.id),
    ...(gestaltWithoutAbility === 'bestInPower' && itsPower ? standIns(joined, pooled, itsPower) : []),
  ];
  const lent = add(lenders.map((lender) => lender.level));
  const typed = group.gestalt.typedLevels.find((one) => sameName(one.name, name))?.level ?? null;
  const gain = {
    half: { label: `Half of the others’ ${lent}`, value: Math.floor(lent / 2) },
    sum: { label: 'The others’ levels', value: lent },
    typed: { label: 'The GM’s call', value: (typed ?? leader.level) - leader.level },
  }[ruling];
  const level = sum({ label: leader.name, value: leader.level }, gain, {
    label: `${name} stops at ${cap}`,
    value: Math.min(0, cap - leader.level - gain.value),
  });
  return { leader, ability, lenders, lent, ruling, typed, level };
}

/** Whether everyone who gave to a raised level is still joined, and together they still reach it. */
export function isSupported(
  group: GestaltGroup,
  { leaderId, abilityId, memberIds, base = 0 }: Raised,
): boolean {
  const { joined } = membershipOf(group);
  const sheet = joined.find((member) => member.id === leaderId)?.character?.sheet;
  const name = sheet?.abilities.find((ability) => ability.id === abilityId)?.name;
  const pooled = name === undefined ? undefined : pooledNamed(joined, name);
  const leader = pooled?.holders.find((holder) => holder.id === leaderId);
  if (!pooled || !leader) return false;
  const { lenders, level } = planLevel(group, joined, pooled, leader);
  return (
    level.total >= base &&
    memberIds.every((id) => id === leaderId || lenders.some((lender) => lender.id === id))
  );
}
