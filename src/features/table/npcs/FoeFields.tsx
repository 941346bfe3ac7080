import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { bind } from '~/components/editors/editor';
import { DecimalField } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { FOE_FORMS, type FoeAttack, type FoeSketch, newFoeAttack } from '~/content/foe';
import { IconButton } from '~/ui/Button';
import { Grid } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import styles from './FoeDialog.module.css';

/** More are added on the foe's sheet. */
const MOST_ATTACKS = 3;

type Props = { sketch: FoeSketch; onChange: (sketch: FoeSketch) => void };

/** A foe's numbers and attacks. */
export function FoeFields({ sketch, onChange }: Props): ReactElement {
  const { system, numbers, attacks } = sketch;
  const { fields, attackNumber } = FOE_FORMS[system];
  const setAttacks = (all: FoeAttack[]): void => onChange({ ...sketch, attacks: all });
  return (
    <>
      <Grid min={140} className={styles.numbers}>
        {Object.entries(fields).map(([key, { start, isFraction, ...field }]) => {
          const bound = {
            value: numbers[key] ?? start,
            onChange: (n: number) => onChange({ ...sketch, numbers: { ...numbers, [key]: n } }),
          };
          return isFraction ? (
            <DecimalField key={key} label={field.label} max={field.max} {...bound} />
          ) : (
            <Stepper key={key} {...field} layout="stacked" {...bound} />
          );
        })}
      </Grid>
      {attacks.map((attack, index) => {
        const set = (part: Partial<FoeAttack>): void =>
          setAttacks(attacks.with(index, { ...attack, ...part }));
        const { typed } = bind({ value: attack, onChange: set });
        const numbered = (label: string): string => (index === 0 ? label : `${label} ${index + 1}`);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: an attack has nothing else to be known by yet.
          <div key={index} className={styles.attack}>
            <NameField label={numbered('Attack')} placeholder="Sword" {...typed('name')} />
            <Stepper
              label={numbered(attackNumber.label)}
              layout="stacked"
              min={attackNumber.min}
              max={attackNumber.max}
              {...typed('number')}
            />
            <NameField label={numbered('Damage')} {...typed('damage')} />
            {index === 0 ? (
              <IconButton
                label="Another attack"
                disabled={attacks.length >= MOST_ATTACKS}
                onClick={() => setAttacks([...attacks, newFoeAttack(system)])}
              >
                <Plus size={18} />
              </IconButton>
            ) : (
              <IconButton
                label={`Remove attack ${index + 1}`}
                onClick={() => setAttacks(attacks.toSpliced(index, 1))}
              >
                <X size={18} />
              </IconButton>
            )}
          </div>
        );
      })}
    </>
  );
}
