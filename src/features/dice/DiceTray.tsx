import { useParams } from '@tanstack/react-router';
import { type FormEvent, type ReactElement, useState } from 'react';
import { DiceInput, typedTotal } from '~/components/DiceInput';
import { nameOf } from '~/rules/character';
import { Refusal } from '~/rules/common/refusal';
import type { Report, Roll } from '~/rules/common/report';
import { rollParts } from '~/rules/common/roll-words';
import { figure } from '~/rules/common/words';
import { type Formula, formulaName, parseFormula, rollFormula, TRAY_LIMITS } from '~/rules/dice-tray';
import { fairDie } from '~/store/chance';
import { dispatch } from '~/store/dispatch';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter, showAlert } from '~/store/store';
import { Button, Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Switch, TextField } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import styles from './DiceTray.module.css';

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const D20: Formula = { count: 1, sides: 20, bonus: 0 };
const ROLLS_KEPT = 4;

/** The tray opens as it was left. */
let lastFormula = formulaName(D20);

function rollAside(text: string, typed: number | undefined): Report | undefined {
  try {
    showAlert(null);
    return rollFormula(text, fairDie, typed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showAlert(error.message);
    return undefined;
  }
}

export function DiceTray({ onClose }: { onClose: () => void }): ReactElement {
  const held = useStoredCharacter(useParams({ strict: false, select: (params) => params.id ?? null }));
  const character = isCharacter(held) ? held : undefined;
  const [text, setText] = useState(lastFormula);
  const [real, setReal] = useState('');
  const [journalled, setJournalled] = useState(true);
  const [rolls, setRolls] = useState<{ serial: number; roll: Roll }[]>([]);
  const formula = parseFormula(text) ?? D20;
  const set = (part: Partial<Formula>): void => setText(formulaName({ ...formula, ...part }));

  const onRoll = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const typed = typedTotal(real);
    const report =
      character && journalled
        ? await dispatch(character.id, { type: 'rollFormula', formula: text, typed })
        : rollAside(text, typed);
    const roll = report?.rolls[0];
    if (!roll) return;
    lastFormula = text;
    setReal('');
    setRolls((old) => [{ serial: (old[0]?.serial ?? 0) + 1, roll }, ...old].slice(0, ROLLS_KEPT));
  };

  const [newest, ...earlier] = rolls;
  return (
    <Dialog title="Dice tray" onClose={onClose}>
      <div className={styles.result}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
        <div role="status" tabIndex={0}>
          {newest && (
            <p key={newest.serial}>
              <strong>{figure(newest.roll.total)} </strong>
              {rollParts(newest.roll)}
            </p>
          )}
        </div>
        <p>
          {earlier.length > 0 && 'Before: '}
          {earlier.map(({ roll }) => `${roll.label} = ${figure(roll.total)}`).join(' · ')}
        </p>
      </div>
      <form className={styles.form} onSubmit={onRoll}>
        <div className={styles.sides}>
          {SIDES.map((sides) => (
            <Chip key={sides} on={sides === formula.sides} onClick={() => set({ sides })}>
              d{sides}
            </Chip>
          ))}
          <Button onClick={() => setText('3d6')}>3d6</Button>
        </div>
        <Stepper
          label="How many"
          layout="stacked"
          value={formula.count}
          min={1}
          max={TRAY_LIMITS.count}
          onChange={(count: number) => set({ count })}
        />
        <Stepper
          label="Modifier"
          layout="stacked"
          value={formula.bonus}
          min={-TRAY_LIMITS.bonus}
          max={TRAY_LIMITS.bonus}
          onChange={(bonus: number) => set({ bonus })}
        />
        <TextField
          label="Formula"
          hideLabel
          placeholder="3d6 + 2"
          maxLength={40}
          value={text}
          onChange={setText}
        />
        <DiceInput label="Real dice" text={real} onText={setReal} />
        <Button type="submit" look="primary" large>
          Roll
        </Button>
      </form>
      {character && (
        <Switch label={`Write in ${nameOf(character)}’s journal`} on={journalled} onChange={setJournalled} />
      )}
    </Dialog>
  );
}
