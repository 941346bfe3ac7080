import { type ComponentProps, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { newId } from '~/store/engine/random';
import { useStore } from '~/store/store';
import { Button } from '~/ui/Button';
import { Switch, TextField } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { useKeptState } from '~/ui/useKeptState';
import styles from './Editor.module.css';
import type { Bound } from './editor';

type CheckedProps = ComponentProps<typeof NameField> & { problem?: (text: string) => string | null };

/**
 * Text with a problem stays in the box, beside the reason, and the field goes back to what it was when
 * it took the focus: the keystrokes that led up to a bad entry are no part of it.
 */
export function CheckedField({ problem, value, onChange, ...rest }: CheckedProps): ReactElement {
  const visit = useRef({ opening: value, latest: value });
  const [refused, setRefused] = useState<{ text: string; reason: string } | null>(null);
  function onFocus(): void {
    visit.current = { opening: value, latest: value };
  }
  function onText(text: string): unknown {
    const { opening, latest } = visit.current;
    const reason = text === opening ? null : problem?.(text);
    setRefused(reason ? { text, reason } : null);
    visit.current.latest = reason ? opening : text;
    return reason && latest === opening ? undefined : onChange(visit.current.latest);
  }
  return (
    <div className={styles.checked} onFocusCapture={onFocus}>
      <NameField {...rest} value={refused?.text ?? value} onChange={onText} />
      {refused && <p role="alert">{refused.reason}</p>}
    </div>
  );
}

/** A weight or a speed. Either a point or a comma may come before the fraction. */
export function DecimalField({
  label,
  max,
  value,
  onChange,
}: Bound<number> & { label: string; max: number }): ReactElement {
  const [typed, setTyped] = useState('');
  const read = (text: string): number =>
    /^\s*\d*[.,]?\d*\s*$/.test(text) && !/,\d{3}\s*$/.test(text)
      ? Number(`0${text.trim().replace(',', '.')}`)
      : Number.NaN;
  return (
    <CheckedField
      label={label}
      inputMode="decimal"
      placeholder="0"
      value={read(typed) === value ? typed : `${value}`}
      problem={(text) => (read(text) <= max ? null : `Write a number from 0 to ${max}, such as 2.5.`)}
      onChange={(text) => {
        setTyped(text);
        return onChange(read(text));
      }}
    />
  );
}

type ProseProps = Bound<string> & {
  label?: string;
  placeholder?: string;
  rows?: number;
  /** The key under which text that could not be saved outlives the field. */
  keptAs?: string;
};

/** Text that storage failed to save stays in the box, to be tried again or copied. */
export function ProseField({
  label = 'Description',
  rows = 3,
  keptAs,
  value,
  onChange,
  ...rest
}: ProseProps): ReactElement {
  const [ownKey] = useState(newId);
  const [unsaved, keepUnsaved, forget] = useKeptState<string | null>(
    keptAs ?? ownKey,
    null,
    keptAs ? 'draft' : 'tab',
  );
  function save(text: string): unknown {
    const saving = onChange(text);
    if (!(saving instanceof Promise)) return saving;
    return saving.then((saved) =>
      !saved && useStore.getState().save === 'failed' ? keepUnsaved(text) : forget(),
    );
  }
  return (
    <>
      <TextField
        label={label}
        rows={rows}
        maxLength={LIMITS.text}
        value={unsaved ?? value}
        onChange={save}
        {...rest}
      />
      {unsaved !== null && (
        <Notice tone="danger">
          <Row>
            This text is not saved yet.
            <Button onClick={() => save(unsaved)}>Try again</Button>
            <Button look="quiet" onClick={forget}>
              Drop the changes
            </Button>
          </Row>
        </Notice>
      )}
    </>
  );
}

export function Flag({ value, ...rest }: Bound<boolean> & { label: string; hint?: string }): ReactElement {
  return <Switch on={value} {...rest} />;
}

/** Fields side by side where there is room, sharing the width. */
export function Fields({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.fields}>{children}</div>;
}

/** A choice and the numbers that go with it, each as wide as it needs. */
export function Line({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.line}>{children}</div>;
}

/** For steppers laid out as tiles. */
export function Tiles({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.tiles}>{children}</div>;
}
