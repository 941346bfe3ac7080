import { range, xor } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { bind, type EditorProps } from '~/components/editors/editor';
import { CheckedField, Fields, Tiles } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { signed } from '~/rules/common/words';
import { ATTACK_LIMITS, type D20Attack } from '~/rules/d20/rolls/attack';
import { attackDamageProblem } from '~/rules/d20/rolls/attack-damage';
import type { D20Sheet } from '~/rules/d20/schema';
import { Chip } from '~/ui/Button';
import { ChipGroup } from '~/ui/Field';
import { parseWhole } from '~/ui/NumberInput';
import { Stepper } from '~/ui/Stepper';
import { WeaponSelect } from '../WeaponSelect';
import { KeyAbility, TOTAL_BONUS } from './SkillFields';

type Props = EditorProps<D20Attack>;

const KINDS = [
  ['ranged', 'Ranged'],
  ['touch', 'Touch attack'],
  ['automatic', 'Hits with no roll'],
] as const;

/** "+3/−2", or undefined. A sign or a stroke at the end is a bonus not yet begun. */
function readBonuses(text: string): number[] | undefined {
  const bonuses = text
    .replace(/[-+−–\s]+$/, '')
    .split(/[/,]/)
    .filter((part) => part.trim())
    .map((part) => parseWhole(part) ?? Number.NaN);
  const fits = bonuses.length <= ATTACK_LIMITS.further && bonuses.every((n) => Math.abs(n) <= LIMITS.score);
  return fits ? bonuses : undefined;
}

function FurtherBonuses({ value: { further = [] }, onChange }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  return (
    <CheckedField
      label="Further bonuses"
      placeholder="None, or +3/−2"
      value={`${readBonuses(typed)}` === `${further}` ? typed : further.map(signed).join('/')}
      problem={(text) =>
        readBonuses(text) ? null : `Write up to ${ATTACK_LIMITS.further} bonuses, such as +3/−2.`
      }
      onChange={(text) => {
        setTyped(text);
        const bonuses = readBonuses(text);
        return onChange({ further: bonuses?.length ? bonuses : undefined }, 'further');
      }}
    />
  );
}

/** Offers each full attack that the sheet has, and one more. */
function FullAttacks({
  attacks,
  value: { id, inFull = [] },
  onChange,
}: Props & Pick<D20Sheet, 'attacks'>): ReactElement {
  const ofOthers = attacks.flatMap((attack) => (attack.id === id ? [] : (attack.inFull ?? [])));
  const most = Math.min(ATTACK_LIMITS.fullAttacks, Math.max(1, ...inFull, ...ofOthers.map((n) => n + 1)));
  function toggle(n: number): unknown {
    const next = xor(inFull, [n]).sort((a, b) => a - b);
    return onChange({ inFull: next.length > 0 ? next : undefined });
  }
  return (
    <ChipGroup label="Made together with others in">
      {range(1, most + 1).map((n) => (
        <Chip key={n} on={inFull.includes(n)} onClick={() => toggle(n)}>
          Full attack {n}
        </Chip>
      ))}
    </ChipGroup>
  );
}

export function AttackFields({
  attacks,
  gear,
  ...editor
}: Props & Pick<D20Sheet, 'attacks' | 'gear'>): ReactElement {
  const { value: attack, onChange } = editor;
  const { typed } = bind(editor);
  // Raising +8/+3 by one gives +9/+4.
  const onBonus = (bonus: number): unknown =>
    onChange({ bonus, further: attack.further?.map((other) => other + bonus - attack.bonus) }, 'bonus');
  return (
    <>
      <Fields>
        <NameField {...typed('name')} />
        <CheckedField
          label="Damage"
          placeholder="1d8+2 plus 1d6 fire"
          problem={attackDamageProblem}
          {...typed('damage')}
        />
      </Fields>
      <Tiles>
        <Stepper {...TOTAL_BONUS} value={attack.bonus} onChange={onBonus} />
        <Stepper layout="tile" label="Critical threat from" min={2} max={20} {...typed('threat')} />
        <Stepper layout="tile" label="Critical multiplier" min={1} max={10} {...typed('multiplier')} />
      </Tiles>
      <ChipGroup label="Kind of attack">
        {KINDS.map(([key, label]) => (
          <Chip key={key} on={!!attack[key]} onClick={() => onChange({ [key]: !attack[key] || undefined })}>
            {label}
          </Chip>
        ))}
      </ChipGroup>
      <Fields>
        <FurtherBonuses {...editor} />
        <Stepper
          label="How many in a full attack"
          min={1}
          max={ATTACK_LIMITS.count}
          value={attack.count ?? 1}
          onChange={(count: number) => onChange({ count: count > 1 ? count : undefined }, 'count')}
        />
      </Fields>
      <FullAttacks attacks={attacks} {...editor} />
      <Fields>
        <KeyAbility {...editor} />
        <WeaponSelect gear={gear} {...editor} />
      </Fields>
    </>
  );
}
