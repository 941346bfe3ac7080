import type { ReactElement } from 'react';
import type { Group } from '~/rules/gurps/gestalt/group';
import { pickPart } from '~/rules/gurps/gestalt/link-up';
import { type Standing, standingWords } from '~/rules/gurps/gestalt/standing';
import { named, they } from '~/rules/gurps/gestalt/words';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Card, Notice } from '~/ui/Layout';
import { actAsGroup } from './actions';
import { Crippling } from './Crippling';
import type { Face } from './faces';
import styles from './Gestalt.module.css';

type Props = { group: Group; standing: Standing; faces: readonly Face[] };

/** What came of the link-up, and what is still to be settled. */
export function StandingCard({ group, standing, faces }: Props): ReactElement {
  const { headline, notes } = standingWords(group, standing);
  const fumbled = group.seats.filter((seat) => seat.roll?.result === 'criticalFailure');
  const guests = fumbled.filter((seat) => !seat.character);
  return (
    <Card className={styles.standing} tabIndex={0}>
      <div role="status">
        <h2>{headline} </h2>
        <p className="muted small">{notes.join(' ')}</p>
      </div>
      {standing.tied.map((part) => {
        const memberId = part[0]?.id ?? '';
        return (
          <Button
            key={memberId}
            onClick={() => actAsGroup(group, 'the pick', (stored) => pickPart(stored, memberId))}
          >
            Keep {named(part)}
          </Button>
        );
      })}
      {fumbled.map(
        ({ id, name, character }) => character && <Crippling key={id} name={name} character={character} />,
      )}
      {guests.length > 0 && (
        <Notice tone="danger">
          {they(guests, 'makes', 'each make')} a crippling check on their own sheet.
        </Notice>
      )}
      <ul className={styles.rolls}>
        {faces.map(({ id, name, badge, colour, detail }) => (
          <li key={id}>
            <span className={styles.who}>
              <span>{name} </span>
              <small className="muted">{detail} </small>
            </span>
            <b style={tint(colour)}>{badge}</b>
          </li>
        ))}
      </ul>
    </Card>
  );
}
