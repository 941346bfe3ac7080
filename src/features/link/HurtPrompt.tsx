import { takeWhile } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { nameOf } from '~/rules/common/character';
import { figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { useRecentEntries, useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { Button } from '~/ui/Button';
import styles from './Link.module.css';
import { Prompt } from './Prompt';

/** On a phone, hit points and the journal are out of sight. This tells what the GM has just done, until the player acts. */
export function HurtPrompt({ id }: { id: string }): ReactElement | null {
  const [seenAt, see] = useState(Date.now);
  const character = useStoredCharacter(id);
  const last = takeWhile(useRecentEntries(id), ({ sender, at }) => sender !== null && at >= seenAt).find(
    ({ kind, changes, landed }) => kind === 'effect' || changes.hp || landed,
  );
  if (!last || !isCharacter(character)) return null;
  const { readings, maximums } = rulesOf(character);
  return (
    <div className={styles.phoneOnly}>
      <Prompt tone="warns" actions={<Button onClick={() => see(last.at + 1)}>OK</Button>}>
        <b>
          {nameOf(character)} has {figure(readings(character).hp ?? 0)} of {maximums(character).hp} HP.
        </b>{' '}
        {last.title}
        {last.landed && `: ${last.landed}`}.
      </Prompt>
    </div>
  );
}
