import { uniqBy } from 'es-toolkit';
import { isAtHand } from '~/rules/common/body/gear';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import type { ChangesTo } from '~/rules/common/effects/effects';
import { SENSES } from '~/rules/common/effects/targets';
import { refuse } from '~/rules/common/refusal';
import type { ListedRoll, RollRequest } from '~/rules/common/rolls/checks';
import { type Modifier, type Sum, sum, sumOf } from '~/rules/common/rolls/modifiers';
import { dotted, figure, sameName } from '~/rules/common/words';
import { changesOf } from '~/rules/gurps/body/changes';
import { dodge, GUARDS, guardWith } from '~/rules/gurps/body/defences';
import type { GurpsRoll } from '~/rules/gurps/body/roll-changes';
import { changesFor } from '~/rules/gurps/body/roll-changes';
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

/** A roll on the sheet with its working. `most` is a level that it never passes, and `kind` says which changes reach it. */
export type SheetRoll = ListedRoll & { level: Sum; kind: GurpsRoll; attack?: GurpsAttack; most?: number };

const FRIGHT_CAP = 13;

type Described = Pick<SheetRoll, 'key' | 'group' | 'name' | 'kind'> &
  Partial<Pick<SheetRoll, 'detail' | 'attack' | 'most'>>;

function sheetRoll(described: Described, level: Sum): SheetRoll {
  const number = Math.min(level.total, described.most ?? Infinity);
  return { detail: '', ...described, level, number, figure: figure(number) };
}

/** Makes a roll from its level on the sheet, by adding the changes that reach it. */
type Changed = (described: Described, base: Sum) => SheetRoll;

const changedFor =
  (character: GurpsCharacter, changes: ChangesTo): Changed =>
  (described, base) => {
    const { counted } = changesFor(character, described.kind, changes);
    return sheetRoll(described, counted.length > 0 ? sumOf([...base.parts, ...counted]) : base);
  };

const scoreOf = ({ sheet }: GurpsCharacter, attribute: SkillAttribute): Sum =>
  sum({ label: ATTRIBUTE_NAMES[attribute], value: sheet.attributes[attribute] });

/** An attribute as it would be rolled now, for a roll of that `name`. */
export function attributeNow(
  character: GurpsCharacter,
  attribute: SkillAttribute,
  name: string = ATTRIBUTE_NAMES[attribute],
): Sum {
  const { counted } = changesFor(character, { kind: 'score', attribute, names: [name] });
  return sumOf([...scoreOf(character, attribute).parts, ...counted]);
}

function scoreRolls(character: GurpsCharacter, changed: Changed): SheetRoll[] {
  const { attributes, adjustments, otherTraits } = character.sheet;
  const fright = 'Fright Check';
  return [
    ...SKILL_ATTRIBUTES.map((attribute) => {
      const name = ATTRIBUTE_NAMES[attribute];
      return changed(
        {
          key: `score:${attribute}`,
          group: 'scores',
          name,
          kind: { kind: 'score', attribute, names: [name] },
        },
        scoreOf(character, attribute),
      );
    }),
    changed(
      {
        key: 'fright',
        group: 'saves',
        name: fright,
        detail: `Will, at most ${FRIGHT_CAP}`,
        most: FRIGHT_CAP,
        kind: { kind: 'fright', attribute: 'will', names: [fright] },
      },
      sum({ label: 'Will', value: attributes.will }, { label: 'Adjustment', value: adjustments.fright }),
    ),
    ...Object.entries(SENSES).map(([which, name]) =>
      changed(
        {
          key: `sense:${which}`,
          group: 'senses',
          name,
          kind: { kind: 'sense', attribute: 'per', which, names: [name] },
        },
        scoreOf(character, 'per'),
      ),
    ),
    ...otherTraits.flatMap(({ id, name, selfControl }) =>
      selfControl === undefined
        ? []
        : changed(
            { key: `resist:${id}`, group: 'selfControl', name, kind: { kind: 'selfControl', names: [name] } },
            sum({ label: 'Self-control', value: selfControl }),
          ),
    ),
  ];
}

/** A sword parries alike whether it is listed as "Sword (Swung)" or "Sword (Thrust)". */
const USAGE = / \([^()]*\)$/;

/** Dodge first, then each Parry and Block. */
export function defenceRolls(character: GurpsCharacter, changes = changesOf(character)): SheetRoll[] {
  const defence = (key: string, which: string, name: string, level: Sum, detail = ''): SheetRoll =>
    sheetRoll(
      { key, group: 'defences', name, detail, kind: { kind: 'defence', which, names: [name] } },
      level,
    );
  const guards = (['parry', 'block'] as const).flatMap((guard) =>
    character.sheet.attacks.flatMap((attack) => {
      const level = guardWith(character, attack, guard, changes);
      return level
        ? defence(`${guard}:${attack.id}`, guard, GUARDS[guard], level, attack.name.replace(USAGE, ''))
        : [];
    }),
  );
  return [
    defence('dodge', 'dodge', 'Dodge', dodge(character, changes)),
    ...uniqBy(guards, ({ name, detail, number }) => `${name} ${detail} ${number}`),
  ];
}

function attackRoll({ sheet }: GurpsCharacter, attack: GurpsAttack, changed: Changed): SheetRoll[] {
  const { id, name, damage, ranged } = attack;
  const level = attackLevel(sheet, attack);
  if (!level || !isAtHand(sheet.gear, attack)) return [];
  const names = [name, skillOfAttack(sheet, attack)?.name ?? name];
  const kind: GurpsRoll = { kind: 'attack', attribute: attributeOfAttack(sheet, attack), names, ranged };
  return [changed({ key: `attack:${id}`, group: 'attacks', name, detail: damage, attack, kind }, level)];
}

function skillRoll({ sheet }: GurpsCharacter, skill: OtherSkill, changed: Changed): SheetRoll[] {
  const { id, name, spell } = skill;
  const level = otherSkillLevel(sheet, skill);
  if (!level) return [];
  const { attribute = spell ? 'iq' : undefined, difficulty } = basisOf(skill);
  const detail = dotted([spell && 'Spell', attribute && difficulty && skillKind({ attribute, difficulty })]);
  return [
    changed(
      {
        key: `skill:${id}`,
        group: 'skills',
        name,
        detail,
        kind: { kind: 'skill', attribute, names: [name] },
      },
      level,
    ),
  ];
}

export const UNTRAINED = 'untrained';
export const USUAL_UNTRAINED = { attribute: 'dx', penalty: 5 };

/** An untrained skill starts from its attribute, but never from more than this. */
const DEFAULT_CAP = 20;

function untrainedRoll(character: GurpsCharacter, { penalty, attribute: key } = USUAL_UNTRAINED): SheetRoll {
  const attribute = SKILL_ATTRIBUTES.find((known) => known === key) ?? 'dx';
  const [score] = scoreOf(character, attribute).parts as [Modifier];
  const name = 'Untrained skill';
  return changedFor(character, changesOf(character))(
    { key: UNTRAINED, group: 'skills', name, kind: { kind: 'skill', attribute, names: [name] } },
    sum(
      score,
      { label: `At most ${DEFAULT_CAP}`, value: Math.min(0, DEFAULT_CAP - score.value) },
      { label: 'Untrained', value: -penalty },
    ),
  );
}

/** Everything on the sheet that has a level, but psi. A skill that is only its namesake attack is listed once. */
export const sheetRolls = memoizeByObject((character: GurpsCharacter): SheetRoll[] => {
  const { attacks, otherSkills, gear } = character.sheet;
  const changes = changesOf(character);
  const changed = changedFor(character, changes);
  const isAttack = ({ id, name }: OtherSkill): boolean =>
    attacks.some((one) => one.skillId === id && sameName(one.name, name) && isAtHand(gear, one));
  return [
    ...scoreRolls(character, changed),
    ...defenceRolls(character, changes),
    ...attacks.flatMap((attack) => attackRoll(character, attack, changed)),
    ...otherSkills.flatMap((skill) => (isAttack(skill) ? [] : skillRoll(character, skill, changed))),
    { ...untrainedRoll(character), figure: '', detail: 'At its default' },
  ];
});

export const sheetRollOf = (character: GurpsCharacter, { key, untrained }: RollRequest): SheetRoll =>
  key === UNTRAINED
    ? untrainedRoll(character, untrained)
    : (sheetRolls(character).find((roll) => roll.key === key) ??
      refuse('That roll is no longer on the sheet.'));
