import { type ReactElement, useState } from 'react';
import { CripplingCheck } from '~/components/gurps/CripplingCheck';
import { Events, RollView } from '~/components/report/ReportView';
import { useResult } from '~/components/report/Result';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { Overline, Stack } from '~/ui/Layout';
import styles from './Gestalt.module.css';

type Props = { name: string; character: GurpsCharacter };

function Check({ name, character }: Props): ReactElement | null {
  const result = useResult(character.id);
  const made = result?.kind === 'roll' ? result : undefined;
  if (!made && character.play.checksDue.length === 0) return null;
  return (
    <Stack role="group" aria-label={name} aria-live="polite" className={styles.crippling}>
      <Overline>{name}</Overline>
      {made?.rolls[0] && <RollView roll={made.rolls[0]} />}
      {made && <Events events={made.events} clock={made.clock} timed={false} />}
      <CripplingCheck character={character} />
    </Stack>
  );
}

/** The crippling check that a member owes, and then how it went. A roll that they made elsewhere is not shown. */
export function Crippling(props: Props): ReactElement | false {
  const [owed, setOwed] = useState(false);
  if (!owed && props.character.play.checksDue.length > 0) setOwed(true);
  return owed && <Check {...props} />;
}
