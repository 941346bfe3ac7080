import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react';
import { classes } from './classes';
import type { Option } from './Field';
import { scrollSign } from './scroll-sign';
import styles from './Tabs.module.css';

type Props<T> = {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  /** Of the panel. */
  className?: string;
  /** What the chosen tab shows. */
  children: ReactNode;
};

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row of tabs, and under it the chosen one's panel. */
export function Tabs<T>({ label, value, options, onChange, className, children }: Props<T>): ReactElement {
  const id = useId();
  const chosen = options.findIndex(([option]) => option === value);
  const followArrow = ({ key, currentTarget }: KeyboardEvent): void => {
    const by = ARROWS[key];
    if (!by) return;
    const next = currentTarget.children[(chosen + by + options.length) % options.length] as HTMLElement;
    next.focus();
    next.click();
  };
  return (
    <>
      <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={followArrow}>
        {options.map(([option, text], index) => (
          <button
            key={text}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(option)}
          >
            {text}
          </button>
        ))}
      </div>
      <div
        ref={scrollSign}
        role="tabpanel"
        id={id}
        aria-labelledby={`${id}-${chosen}`}
        className={classes(styles.panel, className)}
      >
        {children}
      </div>
    </>
  );
}
