import type { CSSProperties, ReactElement } from 'react';
import { tint } from '~/ui/classes';
import styles from './Avatar.module.css';
import { hueOf } from './hues';

/** "SP" for Sample Psionist, "G12" for Goblin 12, "Mi" for Mira. */
export function initials(name: string): string {
  const [first = '?', ...rest] = name.match(/[\p{L}\p{N}][\p{L}\p{N}'’]*/gu) ?? [];
  const [initial, second = ''] = first;
  const last = rest.at(-1);
  if (!last) return `${initial}${second}`;
  return `${initial}${/^\d{1,2}$/.test(last) ? last : [...last][0]}`.toUpperCase();
}

type Props = { name: string; portrait?: string | null; size?: number };

/** The portrait, or else initials, ringed in a colour that the name picks. */
export function Avatar({ name, portrait, size = 48 }: Props): ReactElement {
  const style = { ...tint(hueOf(name)), '--size': `${size}px` } as CSSProperties;
  return portrait ? (
    <img className={styles.avatar} style={style} src={portrait} alt="" />
  ) : (
    <span className={styles.avatar} style={style} data-initials={initials(name)} aria-hidden="true" />
  );
}
