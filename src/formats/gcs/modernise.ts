import { isEqual, omit, uniqBy } from 'es-toolkit';
import { isAtHand } from '~/rules/common/body/gear';
import { withChanges } from '~/rules/common/data/rows';
import type { GurpsAttack, GurpsSheet } from '~/rules/gurps/schema';
import { type Itemised, withoutItemised } from './changes';
import { usualAbility } from './fields';
import { FROM_GCS } from './findings';
import { OTHER_ATTRIBUTES } from './plain-rows';

type Row = { id: string; notes?: string; changes?: unknown };

const isImported = ({ id }: Row): boolean => id.startsWith(FROM_GCS);

/** What Mindkeep 1 and 2 wrote in notes, and later ones keep in fields. */
const OLD_LINE = /^(Self-control \d+|In .+)\.(\n|$)/m;

/** Old rows with the fields that they lack. A list with nothing from GCS is one that Mindkeep 1 did not read. */
function withNewFields<R extends Row>(old: R[], fresh: R[]): R[] {
  const byId = new Map(fresh.map((row) => [row.id, row]));
  const rows = old.map((row): R => {
    const now = byId.get(row.id);
    byId.delete(row.id);
    if (now?.notes === undefined || row.notes === undefined) return { ...now, ...row };
    const notes =
      'containerId' in now || 'selfControl' in now ? row.notes.replace(OLD_LINE, '').trim() : row.notes;
    return { ...now, ...row, notes: now.notes.includes(notes) ? now.notes : notes };
  });
  return old.some(isImported) ? rows : [...rows, ...byId.values()];
}

/** Weapons that were not at hand were not read, and an ability's Parry was read as an attack. */
function withAttacks(old: GurpsAttack[], fresh: GurpsSheet): GurpsAttack[] {
  const taken = fresh.attacks.filter(
    (attack) => !isAtHand(fresh.gear, attack) || (attack.level === null && attack.parry !== null),
  );
  return uniqBy(
    [
      ...withNewFields(old, fresh.attacks).map((one) => taken.find(({ id }) => id === one.id) ?? one),
      ...taken,
    ],
    ({ id }) => id,
  );
}

/**
 * A sheet that Mindkeep 1 or 2 imported, with all that they could not read taken from `fresh`, so that what still
 * differs was changed here or in the file. `ofAbilities` are the ids of the attacks that abilities now stand for.
 */
export function modernised(
  here: GurpsSheet,
  fresh: GurpsSheet,
  itemised: Itemised,
  ofAbilities: ReadonlySet<string>,
): GurpsSheet {
  const hasChanges = [...here.otherTraits, ...here.gear].some((row) => isImported(row) && row.changes);
  if (hasChanges) return here;
  const parted = withoutItemised(here, itemised);
  const figures = Object.entries(fresh.adjustments).map(([key, value]) => {
    const field = key as keyof GurpsSheet['adjustments'];
    // Mindkeep 1 had no adjustments, and Mindkeep 2 needed a fraction of a pound to round Basic Lift.
    const isUnset = field === 'lift' ? Math.abs(here.adjustments.lift) < 1 : here.adjustments[field] === 0;
    return [key, isUnset ? value : parted.adjustments[field]];
  });
  const isLoose = ({ id }: Row): boolean => id === OTHER_ATTRIBUTES;
  const traits = [...here.otherTraits.filter((row) => !isLoose(row)), ...fresh.otherTraits.filter(isLoose)];
  const abilities = new Map(fresh.abilities.map((ability) => [ability.id, ability]));
  const gear = withNewFields(here.gear, fresh.gear);
  const down = new Set(gear.flatMap(({ id, carried }) => (carried ? [] : id)));
  return {
    ...omit(here, ['setByGcs']),
    dr: here.dr === 0 ? fresh.dr : parted.dr,
    adjustments: Object.fromEntries(figures),
    abilities: withNewFields(here.abilities, fresh.abilities).map((ability) => {
      const power = here.powers.find(({ id }) => id === ability.powerId)?.name ?? '';
      const usual = usualAbility(ability.name, power);
      const now = abilities.get(ability.id);
      if (!now) return ability;
      return withChanges(ability, {
        resistedBy: ability.resistedBy === usual.resistedBy ? now.resistedBy : ability.resistedBy,
        range: ability.range ?? now.range,
        qpCost: ability.qpCost ?? now.qpCost,
        onUser: isEqual(ability.onUser, usual.onUser) ? now.onUser : ability.onUser,
        description: now.description.includes(ability.description) ? now.description : ability.description,
      });
    }),
    otherTraits: withNewFields(traits, fresh.otherTraits),
    otherSkills: withNewFields(here.otherSkills, fresh.otherSkills),
    attacks: withAttacks(
      parted.attacks.filter(({ id }) => !ofAbilities.has(id)),
      fresh,
    ),
    // What was put down with its container is now picked up with it.
    gear: gear.map((item) => (down.has(item.containerId ?? '') ? { ...item, carried: true } : item)),
  };
}
