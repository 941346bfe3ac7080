import { uniqBy } from 'es-toolkit';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import type { ChangesTo } from '~/rules/common/effects/effects';
import { refuse } from '~/rules/common/refusal';
import type { ListedRoll } from '~/rules/common/rolls/checks';
import { type Modifier, type Sum, sum, sumOf } from '~/rules/common/rolls/modifiers';
import { dotted, figure, sameName } from '~/rules/common/words';
import { dodge, GUARDS, guardWith } from '~/rules/gurps/body/defences';
import { attributeModifiers, bonusesAmong, changesOf, rollModifiers } from '~/rules/gurps/body/effects';
import { ATTRIBUTE_NAMES, SKILL_ATTRIBUTES, type SkillAttribute } from '~/rules/gurps/psi/ability';
import type { GurpsAttack, GurpsCharacter, OtherSkill } from '~/rules/gurps/schema';
import {
  attackLevel,
  attributeOfAttack,
  basisOf,
  otherSkillLevel,
  skillOfAttack,
} from '~/rules/gurps/sheet/other-skills';
import { skillKind } from '~/rules/gurps/sheet/words';

/** A roll on the sheet with its working. `most` is a level that it never passes. */
export type SheetRoll = ListedRoll & { level: Sum; attack?: GurpsAttack; most?: number };

const FRIGHT_CAP = 13;

type Described = Pick<SheetRoll, 'key' | 'group' | 'name'> &
  Partial<Pick<SheetRoll, 'detail' | 'attack' | 'most'>>;

function sheetRoll(described: Described, base: Sum, modifiers: Modifier[] = []): SheetRoll {
  const level = modifiers.length > 0 ? sumOf([...base.parts, ...modifiers]) : base;
  const number = Math.min(level.total, described.most ?? Infinity);
  return { detail: '', ...described, level, number, figure: figure(number) };
}

const scoreOf = ({ sheet }: GurpsCharacter, attribute: SkillAttribute): Sum =>
  sum({ label: ATTRIBUTE_NAMES[attribute], value: sheet.attributes[attribute] });

/** An attribute as it would be rolled now, for a roll of that `name`. */
export function attributeNow(
  character: GurpsCharacter,
  attribute: SkillAttribute,
  name: string = ATTRIBUTE_NAMES[attribute],
  changes = changesOf(character),
): Sum {
  return sumOf([
    ...scoreOf(character, attribute).parts,
    ...attributeModifiers(character, attribute, changes),
    ...rollModifiers(changes, name),
  ]);
}

function scoreRolls(character: GurpsCharacter, changes: ChangesTo): SheetRoll[] {
  const name = 'Fright Check';
  const { attributes, adjustments } = character.sheet;
  return [
    ...SKILL_ATTRIBUTES.map((key) =>
      sheetRoll(
        { key: `score:${key}`, group: 'scores', name: ATTRIBUTE_NAMES[key] },
        attributeNow(character, key, ATTRIBUTE_NAMES[key], changes),
      ),
    ),
    sheetRoll(
      { key: 'fright', group: 'saves', name, detail: `Will, at most ${FRIGHT_CAP}`, most: FRIGHT_CAP },
      sum({ label: 'Will', value: attributes.will }, { label: 'Adjustment', value: adjustments.fright }),
      [...bonusesAmong(attributeModifiers(character, 'will', changes)), ...rollModifiers(changes, name)],
    ),
  ];
}

/** A sword parries alike whether it is listed as "Sword (Swung)" or "Sword (Thrust)". */
const USAGE = / \([^()]*\)$/;

/** Dodge first, then each Parry and Block. */
export function defenceRolls(character: GurpsCharacter, changes = changesOf(character)): SheetRoll[] {
  const guards = (['parry', 'block'] as const).flatMap((guard) =>
    character.sheet.attacks.flatMap((attack) => {
      const level = guardWith(character, attack, guard, changes);
      if (!level) return [];
      return sheetRoll(
        {
          key: `${guard}:${attack.id}`,
          group: 'defences',
          name: GUARDS[guard],
          detail: attack.name.replace(USAGE, ''),
        },
        level,
      );
    }),
  );
  return [
    sheetRoll({ key: 'dodge', group: 'defences', name: 'Dodge' }, dodge(character, changes)),
    ...uniqBy(guards, ({ name, detail, number }) => `${name} ${detail} ${number}`),
  ];
}

function attackRoll(character: GurpsCharacter, attack: GurpsAttack, changes: ChangesTo): SheetRoll[] {
  const { sheet } = character;
  const { id, name, damage } = attack;
  const level = attackLevel(sheet, attack);
  if (!level) return [];
  return [
    sheetRoll({ key: `attack:${id}`, group: 'attacks', name, detail: damage, attack }, level, [
      ...attributeModifiers(character, attributeOfAttack(sheet, attack), changes),
      ...changes('attacks'),
      ...rollModifiers(changes, name, skillOfAttack(sheet, attack)?.name ?? name),
    ]),
  ];
}

function skillRoll(character: GurpsCharacter, skill: OtherSkill, changes: ChangesTo): SheetRoll[] {
  const { id, name, spell } = skill;
  const level = otherSkillLevel(character.sheet, skill);
  if (!level) return [];
  const { attribute = spell ? 'iq' : undefined, difficulty } = basisOf(skill);
  const detail = dotted([spell && 'Spell', attribute && difficulty && skillKind({ attribute, difficulty })]);
  return [
    sheetRoll({ key: `skill:${id}`, group: 'skills', name, detail }, level, [
      ...(attribute ? attributeModifiers(character, attribute, changes) : []),
      ...rollModifiers(changes, name),
    ]),
  ];
}

/** Everything on the sheet that has a level, but psi. A skill that is only its namesake attack is listed once. */
export const sheetRolls = memoizeByObject((character: GurpsCharacter): SheetRoll[] => {
  const { attacks, otherSkills } = character.sheet;
  const changes = changesOf(character);
  const isAttack = ({ id, name }: OtherSkill): boolean =>
    attacks.some((one) => one.skillId === id && sameName(one.name, name));
  return [
    ...scoreRolls(character, changes),
    ...defenceRolls(character, changes),
    ...attacks.flatMap((attack) => attackRoll(character, attack, changes)),
    ...otherSkills.flatMap((skill) => (isAttack(skill) ? [] : skillRoll(character, skill, changes))),
  ];
});

export const sheetRollOf = (character: GurpsCharacter, key: string): SheetRoll =>
  sheetRolls(character).find((roll) => roll.key === key) ?? refuse('That roll is no longer on the sheet.');
