import { uniq } from 'es-toolkit';
import { type ReactElement, useEffect, useId, useRef } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { Situations } from '~/components/action/Situations';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import type { Command } from '~/rules/command';
import { WEAPON } from '~/rules/common/body/damage';
import { LIMITS } from '~/rules/common/data/limits';
import { counted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatchEach } from '~/store/actions/landings';
import { showAlert } from '~/store/store';
import { Keypad } from '~/ui/Keypad';
import { Notice, Row } from '~/ui/Layout';
import { parseWhole } from '~/ui/NumberInput';
import { scrollSign } from '~/ui/scroll-sign';
import { AmountPreview } from './AmountPreview';
import { ArmourFields } from './ArmourFields';
import styles from './Body.module.css';
import { KindChips } from './KindChips';
import { forgetAmount, useAmountDraft } from './useAmountDraft';

const BAD_AMOUNT = `The amount must be a whole number from 1 to ${LIMITS.amount}.`;

function amountIn(text: string): number | undefined {
  const amount = parseWhole(text);
  return amount !== undefined && amount >= 1 && amount <= LIMITS.amount ? amount : undefined;
}

type Props = { healing: boolean; characters: readonly Character[]; onDone: () => void };

/** Damage or healing by keypad, with what it will do shown before the tap. */
export function AmountPanel({ healing, characters, onDone }: Props): ReactElement {
  const form = useId();
  const box = useRef<HTMLInputElement>(null);
  const [draft, set] = useAmountDraft(characters);
  const setText = (typed: string): void => set({ text: typed });
  // An amount that was kept is selected, so that typing replaces it as the keypad does.
  useEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.select();
  }, []);

  const { text, type, kind = WEAPON, situations, armour } = draft;
  const amount = amountIn(text);
  const request = { amount: amount ?? 0, type, ...(!healing && { kind, situations, ...armour }) };
  const plans = characters.map((character) => ({
    character,
    plan: rulesOf(character)[healing ? 'planHeal' : 'planDamage'](character, request),
  }));
  const planned = amount ? plans : [];
  const chips = uniq(plans.flatMap(({ plan }) => plan.situations));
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
    const commands = able.map(({ character }): [string, Command] => [character.id, command]);
    await dispatchEach(commands, {
      label: several ? what : undefined,
      onSaved() {
        // Removing a focused box would have the half-changed page restyled.
        box.current?.blur();
        forgetAmount(characters);
        onDone();
      },
    });
  };
  return (
    <div className={styles.panel}>
      <div className={styles.head}>
        <h2>{healing ? 'Heal' : 'Take damage'}</h2>
        {!healing && characters.some((character) => screensOf(character).hasArmour) && (
          <ArmourFields armour={armour} onChange={(to) => set({ armour: to })} />
        )}
        <input
          ref={box}
          form={form}
          aria-label="Amount"
          aria-invalid={text !== '' && !amount}
          placeholder="0"
          inputMode="none"
          data-keeps-focus
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </div>
      <KindChips healing={healing} characters={characters} draft={draft} onChange={set} />
      <div className={styles.keypad}>
        <Keypad text={text} onText={setText} />
      </div>
      <div ref={scrollSign} className={styles.outcome}>
        {chips.length > 0 && (
          <Row compact className={styles.chips}>
            <Situations offered={chips} value={situations} onChange={(to) => set({ situations: to })} />
          </Row>
        )}
        <div aria-live="polite">
          {amount ? <AmountPreview planned={planned} /> : /[^0]/.test(text) && <Notice>{BAD_AMOUNT}</Notice>}
        </div>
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
