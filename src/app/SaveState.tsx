import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { useOffline } from '~/platform/offline';
import { type State, useStore } from '~/store/store';
import { classes } from '~/ui/classes';
import styles from './Frame.module.css';

const WORDS = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' };

/** Most saves are over sooner, and drawing "Saving" would only delay them. Until then the page shows no change. */
const SLOW_SAVE_MS = 120;

/** `data-save` follows the store at once, without a render. The words wait for a slow save. */
export function SaveState(): ReactElement {
  const ref = useRef<HTMLParagraphElement>(null);
  const [shown, show] = useState<State['save']>('saved');
  const offline = useOffline((state) => state.ready);
  useLayoutEffect(() => {
    let slow: number | undefined;
    const follow = ({ save }: State, previous?: State): void => {
      if (save === previous?.save) return;
      ref.current?.setAttribute('data-save', save);
      clearTimeout(slow);
      if (save === 'saving') slow = window.setTimeout(() => show(save), SLOW_SAVE_MS);
      else show(save);
    };
    follow(useStore.getState());
    return useStore.subscribe(follow);
  }, []);
  return (
    <>
      <p ref={ref} className={classes(styles.save, styles[shown])} data-offline={offline}>
        {WORDS[shown]}
        {offline && <span> · works offline</span>}
      </p>
      {shown === 'saving' && <div role="progressbar" aria-label="Saving" className={styles.working} />}
    </>
  );
}
