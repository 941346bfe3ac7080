import type { ReactElement } from 'react';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { pickPart } from '~/rules/gurps/gestalt/link-up';
import { type Membership, membershipWords } from '~/rules/gurps/gestalt/membership';
import { namesOf, namesWithVerb } from '~/rules/gurps/gestalt/words';
import { changeGestalt } from '~/store/gestalts';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Card, Notice } from '~/ui/Layout';
import { Crippling } from './Crippling';
import styles from './Gestalt.module.css';
import type { MemberView } from './member-views';

type Props = { group: GestaltGroup; membership: Membership; views: readonly MemberView[] };

/** What came of the link-up, and what is still to be settled. */
export function MembershipCard({ group, membership, views }: Props): ReactElement {
  const { headline, notes } = membershipWords(group, membership);
  const fumbled = group.seats.filter((seat) => seat.roll?.result === 'criticalFailure');
  const guests = fumbled.filter((seat) => !seat.character);
  return (
    <Card className={styles.membership} tabIndex={0}>
      <div role="status">
        <h2>{headline} </h2>
        <p className="muted small">{notes.join(' ')}</p>
      </div>
      {membership.tied.map((part) => {
        const memberId = part[0]?.id ?? '';
        return (
          <Button
            key={memberId}
            onClick={() => changeGestalt(group, 'the pick', (stored) => pickPart(stored, memberId))}
          >
            Keep {namesOf(part)}
          </Button>
        );
      })}
      {fumbled.map(
        ({ id, name, character }) => character && <Crippling key={id} name={name} character={character} />,
      )}
      {guests.length > 0 && (
        <Notice tone="danger">
          {namesWithVerb(guests, 'makes', 'each make')} a crippling check on their own sheet.
        </Notice>
      )}
      <ul className={styles.rolls}>
        {views.map(({ id, name, badge, colour, detail }) => (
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
