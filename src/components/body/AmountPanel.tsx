import { uniqBy } from 'es-toolkit';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { screensOf } from '~/components/systems';
import { type Character, nameOf } from '~/rules/character';
import type { Command } from '~/rules/command';
import type { DamagePlan } from '~/rules/common/body/damage';
import { LIMITS } from '~/rules/common/data/limits';
import { counted, figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatchEach } from '~/store/actions/landings';
import { showAlert } from '~/store/store';
import { Chip, IconButton } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Keypad } from '~/ui/Keypad';
import { Notice } from '~/ui/Layout';
import { parseWhole } from '~/ui/NumberInput';
import { type Armour, ArmourFields } from './ArmourFields';
import styles from './Body.module.css';

/** Crushing, cutting, impaling and the four sizes of piercing. The rarer kinds wait behind a button. */
const COMMON_TYPES = 7;

const BAD_AMOUNT = `The amount must be a whole number from 1 to ${LIMITS.amount}.`;

function amountIn(text: string): number | undefined {
  const amount = parseWhole(text);
  return amount !== undefined && amount >= 1 && amount <= LIMITS.amount ? amount : undefined;
}

type Planned = { character: Character; plan: DamagePlan };

/** For one character, the working. For several, a line each. */
function Outcome({ planned }: { planned: Planned[] }): ReactElement {
  const [first, second] = planned;
  const lines = second
    ? planned.map(({ character, plan }) => ({
        label: nameOf(character),
        value: plan.refusal ?? `${plan.summary}, leaving ${figure(plan.after.hp ?? 0)} HP`,
        grave: plan.grave,
      }))
    : (first?.plan.lines ?? []).map((line) => ({ ...line, grave: false }));
  const said = !second && first && (first.plan.refusal ?? first.plan.consequences.join(' '));
  return (
    <>
      {said && <Notice tone={first.plan.grave ? 'danger' : 'warning'}>{said}</Notice>}
      <dl className={styles.lines}>
        {lines.map(({ label, value, grave }, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names can repeat, and the lines hold no state.
          <div key={i}>
            <dt>{label}</dt>
            <dd style={grave ? tint('danger') : undefined}>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

type Props = { healing: boolean; characters: readonly Character[]; onDone: () => void };

/** Damage or healing by keypad, with what it will do shown before the tap. */
export function AmountPanel({ healing, characters, onDone }: Props): ReactElement {
  const form = useId();
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [chosenType, setType] = useState<string>();
  const [allTypes, setAllTypes] = useState(false);
  const [armour, setArmour] = useState<Armour>({});
  useEffect(() => box.current?.focus({ preventScroll: true }), []);

  const types = uniqBy(
    characters.flatMap((character) => rulesOf(character)[healing ? 'healTypes' : 'damageTypes']),
    ({ key }) => key,
  );
  const type = chosenType ?? types[0]?.key;
  const shownTypes = allTypes ? types : types.slice(0, COMMON_TYPES);
  const amount = amountIn(text);
  const request = { amount: amount ?? 0, type, ...armour };
  const planned = (amount ? characters : []).map((character) => ({
    character,
    plan: rulesOf(character)[healing ? 'planHeal' : 'planDamage'](character, request),
  }));
  const several = characters.length > 1;
  // One who cannot be healed does not stop the others.
  const able = several ? planned.filter(({ plan }) => !plan.refusal) : planned;
  const what = several
    ? `${amount} ${healing ? 'healing' : 'damage'} to ${counted(able.length, 'character')}`
    : planned[0]?.plan.summary;

  const apply = async (): Promise<void> => {
    if (able.length === 0) return showAlert(planned[0]?.plan.refusal ?? BAD_AMOUNT);
    const command: Command = healing
      ? { type: 'heal', healing: request }
      : { type: 'damage', damage: request };
    if (
      await dispatchEach(
        able.map(({ character }) => [character.id, command]),
        several ? what : undefined,
      )
    )
      onDone();
  };
  return (
    <div className={styles.panel}>
      <div className={styles.head}>
        <h2>{healing ? 'Heal' : 'Take damage'}</h2>
        <input
          ref={box}
          form={form}
          aria-label="Amount"
          aria-invalid={text !== '' && !amount}
          placeholder="0"
          inputMode="none"
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </div>
      {types.length > 1 && (
        <fieldset className={styles.types} aria-label="Kind">
          {shownTypes.map(({ key, label }) => (
            <Chip key={key} on={key === type} onClick={() => setType(key)}>
              {label}
            </Chip>
          ))}
          {shownTypes.length < types.length && (
            <IconButton label="Other kinds" onClick={() => setAllTypes(true)}>
              <Ellipsis size={18} />
            </IconButton>
          )}
        </fieldset>
      )}
      <div className={styles.keypad}>
        <Keypad text={text} onText={setText} />
      </div>
      <div className={styles.outcome} aria-live="polite">
        {amount ? <Outcome planned={planned} /> : /[^0]/.test(text) && <Notice>{BAD_AMOUNT}</Notice>}
        {!healing && characters.some((character) => screensOf(character).hasArmour) && (
          <ArmourFields armour={armour} onChange={setArmour} />
        )}
      </div>
      <ActionForm
        id={form}
        label={amount ? `Apply ${what}` : 'Apply'}
        refused={!!amount && planned.every(({ plan }) => plan.refusal)}
        onAct={apply}
      />
    </div>
  );
}
