import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';
import { Chip } from './Button';
import { classes } from './classes';
import styles from './Field.module.css';
import { Row } from './Layout';
import { type OnChange, useTyped } from './useTyped';

type Labelled = { label: string; hideLabel?: boolean };

function Field({
  label,
  hideLabel,
  children,
}: Labelled & { children: (id: string) => ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className={styles.stacked}>
      <label htmlFor={id} className={classes(styles.label, hideLabel && 'unseen')}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

type TextProps = Labelled &
  Pick<ComponentProps<'input'>, 'placeholder' | 'autoFocus' | 'type' | 'list' | 'maxLength' | 'inputMode'> & {
    value: string;
    onChange: OnChange<string>;
    /** Makes it a text area of so many lines. */
    rows?: number;
  };

export function TextField({
  label,
  hideLabel,
  value,
  onChange,
  rows,
  maxLength = Number.POSITIVE_INFINITY,
  ...rest
}: TextProps): ReactElement {
  const typed = useTyped(value, String, onChange);
  const [refusedLength, setRefusedLength] = useState(0);
  // The browser's own `maxlength` would cut a paste short and say nothing.
  const onText = (text: string): void => {
    const fits = text.length <= Math.max(maxLength, typed.text.length);
    setRefusedLength(fits ? 0 : text.length);
    if (fits) typed.type(text, text);
  };
  const Input = rows ? 'textarea' : 'input';
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <>
          <Input
            id={id}
            className={styles.input}
            autoComplete="off"
            data-autofocus={rest.autoFocus || undefined}
            rows={rows}
            value={typed.text}
            onChange={(event) => onText(event.target.value)}
            onBlur={typed.leave}
            {...rest}
          />
          {refusedLength > 0 && (
            <small role="alert" className={styles.refusal}>
              Not added: that would make {refusedLength.toLocaleString('en')} characters, and the most is{' '}
              {maxLength.toLocaleString('en')}.
            </small>
          )}
        </>
      )}
    </Field>
  );
}

/** Its label shows only as its placeholder, unless it has another. */
export function SearchField(props: TextProps): ReactElement {
  return <TextField type="search" hideLabel placeholder={props.label} {...props} />;
}

/** In a Select, the options that share a `heading` are listed under it. */
export type Option<T> = readonly [value: T, label: string, heading?: string];

type OptionProps<T> = Labelled & { value: T; options: readonly Option<T>[]; onChange: (value: T) => unknown };

const optionElement = ([value, label]: Option<unknown>): ReactElement => (
  <option key={String(value)} value={String(value)}>
    {label}
  </option>
);

/** One of many. */
export function Select<T>({ value, options, onChange, ...labelled }: OptionProps<T>): ReactElement {
  const groups = new Map<string | undefined, Option<T>[]>();
  for (const option of options) groups.get(option[2])?.push(option) ?? groups.set(option[2], [option]);
  const onPick = (index: number): void => {
    const option = [...groups.values()].flat()[index];
    if (option) onChange(option[0]);
  };
  return (
    <Field {...labelled}>
      {(id) => (
        <select
          id={id}
          className={classes(styles.input, styles.select)}
          value={String(value)}
          onChange={(event) => onPick(event.target.selectedIndex)}
        >
          {[...groups].map(([heading, listed]) =>
            heading ? (
              <optgroup key={heading} label={heading}>
                {listed.map(optionElement)}
              </optgroup>
            ) : (
              listed.map(optionElement)
            ),
          )}
        </select>
      )}
    </Field>
  );
}

export function ChipGroup({ label, hideLabel, children }: Labelled & { children: ReactNode }): ReactElement {
  return (
    <fieldset>
      <legend className={classes(styles.legend, hideLabel && 'unseen')}>{label}</legend>
      <Row>{children}</Row>
    </fieldset>
  );
}

/** One of a few, each a single tap. */
export function Choice<T>({ value, options, onChange, ...labelled }: OptionProps<T>): ReactElement {
  return (
    <ChipGroup {...labelled}>
      {options.map(([option, text]) => (
        <Chip key={text} on={option === value} onClick={() => option !== value && onChange(option)}>
          {text}
        </Chip>
      ))}
    </ChipGroup>
  );
}

type SwitchProps = { label: string; hint?: string; on: boolean; onChange: OnChange<boolean> };

export function Switch({ label, hint, on, onChange }: SwitchProps): ReactElement {
  const typed = useTyped(on, String, onChange);
  return (
    <label className={styles.switch}>
      <span>
        {label}
        {hint && <small> {hint}</small>}
      </span>
      <input type="checkbox" checked={typed.value} onChange={(event) => typed.set(event.target.checked)} />
    </label>
  );
}
