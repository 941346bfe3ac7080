import { useParams } from '@tanstack/react-router';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { DiceInput, typedTotal } from '~/components/action/DiceInput';
import { nameOf } from '~/rules/character';
import { FORMULA_LIMITS, type Formula, formulaName } from '~/rules/common/dice/formula';
import { parseFormula } from '~/rules/common/dice/parse-formula';
import { Refusal, unlessRefused } from '~/rules/common/refusal';
import type { Report, Roll } from '~/rules/common/report';
import { rollParts } from '~/rules/common/rolls/roll-words';
import { figure } from '~/rules/common/words';
import { rollInTray } from '~/rules/dice-tray';
import { dispatch } from '~/store/dispatch';
import { fairDie } from '~/store/engine/random';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter, showAlert, useStore } from '~/store/store';
import { Button, Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Switch, TextField } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { scrollSign } from '~/ui/scroll-sign';
import { oneAtATime } from '~/ui/taps';
import { useKeptState } from '~/ui/useKeptState';
import styles from './DiceTray.module.css';

const PRESETS = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', '3d6'];
const D20 = parseFormula('d20');
const ROLLS_KEPT = 4;

/** The steppers work on the first group of dice, and leave the rest of a longer formula as it is. */
const withCount = (formula: Formula, count: number): Formula => ({
  ...formula,
  dice: formula.dice.map((term, i) => (i === 0 ? { ...term, count } : term)),
});

function rollAside(text: string, typed: number | undefined): Report | undefined {
  try {
    showAlert(null);
    return rollInTray(text, fairDie, typed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showAlert(error.message);
    return undefined;
  }
}

/** A refusal is about the formula, and means nothing once that is out of sight. */
function endRefusal(): void {
  if (!useStore.getState().alert?.fault) showAlert(null);
}

export function DiceTray({ onClose }: { onClose: () => void }): ReactElement {
  const loaded = useStoredCharacter(useParams({ strict: false, select: (params) => params.id ?? null }));
  const character = isCharacter(loaded) ? loaded : undefined;
  const [text, setText] = useKeptState('dice tray', 'd20');
  const [real, setReal] = useKeptState('dice tray real', '', 'evening');
  const [journalled, setJournalled] = useState(true);
  const [rolls, setRolls] = useState<{ serial: number; roll: Roll }[]>([]);
  useEffect(() => endRefusal, []);
  const parsed = unlessRefused(() => parseFormula(text));
  const formula = parsed?.dice.length ? parsed : D20;
  const [first] = formula.dice;
  const diceAlone = parsed && formulaName({ ...parsed, bonus: 0 });

  const onRoll = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const typed = typedTotal(real);
    const report =
      character && journalled
        ? await dispatch(character.id, { type: 'rollFormula', formula: text, typed })
        : rollAside(text, typed);
    const roll = report?.rolls[0];
    if (!roll) return;
    setReal('');
    setRolls((old) => [{ serial: (old[0]?.serial ?? 0) + 1, roll }, ...old].slice(0, ROLLS_KEPT));
  };

  const [newest, ...earlier] = rolls;
  return (
    <Dialog title="Dice tray" onClose={onClose}>
      <div className={styles.result}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
        <div ref={scrollSign} role="status" tabIndex={0}>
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
      <form className={styles.form} onSubmit={oneAtATime(onRoll)}>
        <div className={styles.sides}>
          {PRESETS.map((preset) => (
            <Chip
              key={preset}
              on={diceAlone === formulaName(parseFormula(preset))}
              onClick={() => setText(preset)}
            >
              {preset}
            </Chip>
          ))}
        </div>
        <Stepper
          label="How many"
          layout="stacked"
          value={first?.count ?? 1}
          min={first?.keep?.count ?? 1}
          max={FORMULA_LIMITS.dice}
          onChange={(count: number) => setText(formulaName(withCount(formula, count)))}
        />
        <Stepper
          label="Modifier"
          layout="stacked"
          value={formula.bonus}
          min={-FORMULA_LIMITS.number}
          max={FORMULA_LIMITS.number}
          onChange={(bonus: number) => setText(formulaName({ ...formula, bonus }))}
        />
        <TextField
          label="Formula"
          placeholder="1d8 + 2d6 + 3"
          maxLength={FORMULA_LIMITS.length}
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
