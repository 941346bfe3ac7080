import { type ReactElement, type ReactNode, useId } from 'react';
import { IconButton } from './Button';
import { classes } from './classes';
import styles from './Field.module.css';
import { NumberInput, parseWhole } from './NumberInput';
import { type OnChange, useTyped } from './useTyped';

type StepProps = { label: string; onStep: (by: 1 | -1) => void; children: ReactNode };

/** Buttons named "Decrease …" and "Increase …" around a value. */
export function StepButtons({ label, onStep, children }: StepProps): ReactElement {
  return (
    <div className={styles.steps}>
      <IconButton label={`Decrease ${label}`} onClick={() => onStep(-1)}>
        −
      </IconButton>
      {children}
      <IconButton label={`Increase ${label}`} onClick={() => onStep(1)}>
        +
      </IconButton>
    </div>
  );
}

type Props = {
  label: string;
  /** Shown after the label: "ft". */
  unit?: string;
  /** What counts while it is left empty. */
  placeholder?: number | null;
  min?: number;
  max: number;
  step?: number;
  /** `inline` puts the label at the left; `stacked`, above; `tile`, above a large figure; `bare` keeps it for screen readers only. */
  layout?: 'inline' | 'stacked' | 'tile' | 'bare';
  /** What follows from the number, under a tile's figure. */
  note?: string;
} & (
  | { value: number; onChange: OnChange<number>; start?: undefined }
  /** With `start`, the number may be left empty, and the first step gives `start`. */
  | { value: number | null; onChange: OnChange<number | null>; start: number }
);

const show = (n: number | null): string => (n === null ? '' : `${n}`.replace('-', '−'));

/** A whole number, stepped or typed. A number out of range is marked and never passed on. */
export function Stepper({
  label,
  unit,
  placeholder,
  min = 0,
  max,
  step = 1,
  layout = 'inline',
  note,
  start,
  ...bound
}: Props): ReactElement {
  const id = useId();
  const typed = useTyped(bound.value, show, bound.onChange as OnChange<number | null>);
  const parse = (text: string): number | null | undefined => {
    if (start !== undefined && text.trim() === '') return null;
    const n = parseWhole(text);
    return n !== undefined && n >= min && n <= max ? n : undefined;
  };
  const onStep = (by: number): void => {
    const next =
      typed.value === null ? (start ?? min) : Math.max(min, Math.min(max, typed.value + by * step));
    if (next !== typed.value) typed.type(show(next), next);
  };
  return (
    <div className={styles[layout]}>
      <label htmlFor={id} className={classes(styles.label, layout === 'bare' && 'unseen')}>
        {label}
        {unit && <span className="muted"> ({unit})</span>}
      </label>
      <StepButtons label={label} onStep={onStep}>
        <NumberInput
          id={id}
          text={typed.text}
          signed={min < 0}
          placeholder={show(placeholder ?? null) || '–'}
          title={`A whole number from ${show(min)} to ${max}`}
          aria-invalid={typed.text !== show(bound.value) && parse(typed.text) === undefined}
          onText={(text) => typed.type(text, parse(text))}
          onBlur={typed.leave}
        />
      </StepButtons>
      {note && <small className={styles.note}>{note}</small>}
    </div>
  );
}
