import { nameKey } from '~/rules/common/words';
import type { Ability } from '~/rules/d20/psi/power';

const BY_ABILITY: Record<Ability, string> = {
  str: 'Climb, Jump, Swim',
  dex: 'Balance, Escape Artist, Hide, Move Silently, Open Lock, Pick Pocket, Ride, Sleight of Hand, Tumble, Use Rope',
  con: 'Concentration',
  int: 'Alchemy, Appraise, Craft, Decipher Script, Disable Device, Forgery, Knowledge, Psicraft, Read Lips, Scry, Search, Spellcraft',
  wis: 'Autohypnosis, Heal, Innuendo, Intuit Direction, Listen, Profession, Sense Motive, Spot, Survival, Wilderness Lore',
  cha: 'Animal Empathy, Bluff, Diplomacy, Disguise, Gather Information, Handle Animal, Intimidate, Perform, Use Magic Device, Use Psionic Device',
};

/** d20's usual skills, with their key abilities. */
export const USUAL_SKILLS: readonly { name: string; ability: Ability }[] = Object.entries(BY_ABILITY).flatMap(
  ([ability, names]) => names.split(', ').map((name) => ({ name, ability: ability as Ability })),
);

const KEY_ABILITIES = new Map(USUAL_SKILLS.map(({ name, ability }) => [nameKey(name), ability]));

/** "Knowledge (arcana)" has the key ability of Knowledge. */
export const keyAbilityOf = (skill: string): Ability | null =>
  KEY_ABILITIES.get(nameKey(skill.split('(')[0] ?? '')) ?? null;
