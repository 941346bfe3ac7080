import { memo, type ReactElement, type ReactNode, useId } from 'react';
import { IconButton } from './Button';
import { classes } from './classes';
import styles from './Field.module.css';
import { NumberInput, parseWhole } from './NumberInput';
import { useStable } from './useStable';
import { type OnChange, useTyped } from './useTyped';

type StepProps = { label: string; onStep: (by: 1 | -1) => void; children: ReactNode };

const StepButton = memo(function StepButton({
  label,
  by,
  onStep,
}: Omit<StepProps, 'children'> & { by: 1 | -1 }): ReactElement {
  return (
    <IconButton repeats label={`${by > 0 ? 'Increase' : 'Decrease'} ${label}`} onClick={() => onStep(by)}>
      {by > 0 ? '+' : '−'}
    </IconButton>
  );
});

/** Buttons named "Decrease …" and "Increase …" around a value. */
export function StepButtons({ label, onStep, children }: StepProps): ReactElement {
  const step = useStable(onStep);
  return (
    <div className={styles.steps}>
      <StepButton label={label} by={-1} onStep={step} />
      {children}
      <StepButton label={label} by={1} onStep={step} />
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
  /** In a dialog, takes the focus as it opens. */
  autoFocus?: boolean;
} & (
  | { value: number; onChange: OnChange<number>; start?: undefined }
  /** With `start`, the number may be left empty, and the first step gives `start`. */
  | { value: number | null; onChange: OnChange<number | null>; start: number }
);

/** A sign alone is a number not yet begun. */
const isBlank = (text: string): boolean => /^[-−+]?$/.test(text.trim());

const show = (n: number | null): string => (n === null ? '' : `${n}`.replace('-', '−'));

/**
 * A whole number, stepped or typed. The number in force is always in sight: an empty box shows it faintly, and means
 * zero where zero is allowed. Any other text brings back the number from before the typing, and a note says so.
 */
export function Stepper(props: Props): ReactElement {
  // React rewrites an input's attributes whenever it renders, and most taps change no stepper.
  const onChange = useStable(props.onChange as OnChange<number | null>);
  return <SteppedNumber {...props} onChange={onChange} />;
}

const SteppedNumber = memo(function SteppedNumber({
  label,
  unit,
  placeholder,
  min = 0,
  max,
  step = 1,
  layout = 'inline',
  note,
  start,
  autoFocus,
  ...bound
}: Props): ReactElement {
  const id = useId();
  const typed = useTyped(bound.value, show, bound.onChange as OnChange<number | null>);
  const parse = (text: string): number | null | undefined => {
    if (start !== undefined && isBlank(text)) return null;
    const n = isBlank(text) ? 0 : parseWhole(text);
    return n !== undefined && n >= min && n <= max ? n : undefined;
  };
  const inForce = show(typed.value ?? placeholder ?? null);
  const isInvalid = typed.text !== show(bound.value) && parse(typed.text) === undefined;
  const onStep = (by: number): void => {
    // A number typed between two steps goes to the nearer one in that direction.
    const stepped = ((by > 0 ? Math.floor : Math.ceil)((typed.value ?? 0) / step) + by) * step;
    const next = typed.value === null ? (start ?? min) : Math.max(min, Math.min(max, stepped));
    if (next !== typed.value) typed.set(next);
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
          data-autofocus={autoFocus}
          text={typed.text}
          signed={min < 0}
          placeholder={inForce || '–'}
          title={`A whole number from ${show(min)} to ${max}`}
          aria-invalid={isInvalid}
          onText={(text) => typed.type(text, parse(text))}
          onBlur={typed.leave}
        />
        {isInvalid && (
          <small
            className={styles.problem}
          >{`Still ${inForce || 'empty'}. Type ${show(min)} to ${show(max)}.`}</small>
        )}
      </StepButtons>
      {note && <small className={styles.note}>{note}</small>}
    </div>
  );
});
