import { Navigate } from '@tanstack/react-router';
import { type ReactElement, useMemo } from 'react';
import { DownBanner } from '~/components/character/DownBanner';
import { HeldPowers } from '~/components/character/HeldPowers';
import { useOpenCharacter } from '~/components/page/open-character';
import { RecentEntries } from '~/components/report/RecentEntries';
import type { D20Character } from '~/rules/d20/schema';
import { timeToClear } from '~/rules/d20/time/sitting-plan';
import { Card, Overline } from '~/ui/Layout';
import styles from './Meditation.module.css';
import { MeditationDay } from './MeditationDay';
import { NewSitting } from './NewSitting';
import { TimedSitting } from './TimedSitting';

function Meditation({ character }: { character: D20Character }): ReactElement {
  const { timer, maintained } = character.play;
  const toClear = useMemo(() => timeToClear(character), [character]);
  return (
    <div className={styles.page}>
      <Card className={styles.sitting} aria-label="Sitting">
        {timer ? (
          <TimedSitting character={character} timer={timer} />
        ) : (
          <NewSitting character={character} toClear={toClear} />
        )}
      </Card>
      <MeditationDay character={character} toClear={toClear} />
      <Card>
        {maintained.length > 0 && <Overline>Held through the sitting</Overline>}
        <HeldPowers character={character} />
        <RecentEntries characterId={character.id} />
      </Card>
    </div>
  );
}

export function MeditationPage(): ReactElement {
  const character = useOpenCharacter();
  if (character.system === 'd20')
    return (
      <>
        <DownBanner character={character} />
        <Meditation character={character} />
      </>
    );
  return <Navigate to="/characters/$id" params={{ id: character.id }} replace />;
}
