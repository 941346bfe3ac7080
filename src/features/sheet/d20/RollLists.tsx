import type { ReactElement } from 'react';
import { keyAbilityOf, USUAL_SKILLS } from '~/content/usual-skills';
import { readD20Attacks, readD20Skills } from '~/formats/lines/d20';
import { isAtHand } from '~/rules/common/body/gear';
import { dotted, listed, signed } from '~/rules/common/words';
import { bonusesLine, type D20Attack } from '~/rules/d20/rolls/attack';
import type { D20Sheet, D20Skill } from '~/rules/d20/schema';
import { modifierOf } from '~/rules/d20/sheet/numbers';
import { ABILITY_NAMES, attackLine } from '~/rules/d20/sheet/words';
import { RowList } from '../RowList';
import type { RowData } from '../SheetRow';
import { AttackFields } from './AttackFields';
import { Feats } from './Feats';
import type { PartProps } from './props';
import { SkillFields } from './SkillFields';

/** Concentration has its own tile. */
const SKILL_NAMES = USUAL_SKILLS.map(({ name }) => name)
  .filter((name) => name !== 'Concentration')
  .sort();

const skillRow = ({ id, name, bonus, ability }: D20Skill): RowData => ({
  id,
  name,
  detail: ability ? ABILITY_NAMES[ability] : '',
  tag: signed(bonus),
  colour: 'plain',
});

function attackRow({ gear }: D20Sheet, attack: D20Attack): RowData {
  const { id, name, count = 1, inFull = [] } = attack;
  return {
    id,
    name: count > 1 ? `${name} ×${count}` : name,
    detail: dotted([
      !isAtHand(gear, attack) && 'Not in hand',
      attackLine(attack),
      inFull.length > 0 && `in full attack ${listed(inFull.map(String))}`,
    ]),
    tag: attack.automatic ? 'Hits' : bonusesLine(attack),
    colour: 'plain',
  };
}

/** A usual skill starts untrained: at its key ability's modifier. */
function blankSkill(sheet: D20Sheet, row: { id: string; name: string }): D20Skill {
  const ability = keyAbilityOf(row.name);
  return { ...row, ability, bonus: ability ? modifierOf(sheet, ability) : 0 };
}

export function RollLists({ sheet, revise }: PartProps): ReactElement {
  return (
    <>
      <RowList
        wide
        list="attacks"
        rows={sheet.attacks}
        revise={revise}
        title="Attacks"
        noun="attack"
        example="longsword +8/+3 (1d8+3/19–20)"
        read={(text) => readD20Attacks(text, sheet.attacks)}
        empty="Weapons and other attacks, to roll with their damage."
        blank={(row) => ({
          ...row,
          bonus: 0,
          ability: 'str' as const,
          damage: '',
          threat: 20,
          multiplier: 2,
        })}
        describe={(attack) => attackRow(sheet, attack)}
        editor={(props) => <AttackFields attacks={sheet.attacks} gear={sheet.gear} {...props} />}
      />
      <RowList
        list="skills"
        rows={sheet.skills}
        revise={revise}
        title="Skills"
        noun="skill"
        example="Spot +9, Listen +7"
        read={readD20Skills}
        updates
        empty="Spot, Bluff and any other skill that you roll."
        usualNames={SKILL_NAMES}
        blank={(row) => blankSkill(sheet, row)}
        describe={skillRow}
        editor={(props) => <SkillFields {...props} />}
      />
      <Feats sheet={sheet} revise={revise} />
    </>
  );
}
