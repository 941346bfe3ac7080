import type { ReactElement } from 'react';
import { chooseTabletFor } from '~/components/link/HandOverButton';
import { nameOf } from '~/rules/character';
import { deleteLastCopy, useLastCopies } from '~/store/link/copies';
import { useLink } from '~/store/link/hooks';
import { Button } from '~/ui/Button';
import { Overline } from '~/ui/Layout';
import styles from './Link.module.css';

/** The characters whose tablets have gone, for the GM to hand back or delete. */
export function LastCopies(): ReactElement | null {
  const [copies, isGm] = [useLastCopies(), useLink()?.role === 'gm'];
  if (copies.length === 0) return null;
  return (
    <>
      <Overline>Last copies</Overline>
      <ul className={styles.devices} aria-label="Last copies">
        {copies.map(({ id, character }) => {
          const name = nameOf(character);
          const when = new Date(character.updatedAt).toLocaleString([], {
            dateStyle: 'medium',
            timeStyle: 'short',
          });
          return (
            <li key={id}>
              <p>
                <b>{name}</b>
                <small>As of {when}</small>
              </p>
              {isGm && (
                <Button aria-label={`Hand over ${name}`} onClick={() => chooseTabletFor({ id, name })}>
                  Hand over
                </Button>
              )}
              <Button
                look="quiet"
                aria-label={`Delete the last copy of ${name}`}
                onClick={() => deleteLastCopy(id, name)}
              >
                Delete
              </Button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
