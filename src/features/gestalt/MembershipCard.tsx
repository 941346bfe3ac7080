import type { ReactElement } from 'react';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { pickPart } from '~/rules/gurps/gestalt/link-up';
import { type Membership, membershipWords } from '~/rules/gurps/gestalt/membership';
import { namesOf, namesWithVerb } from '~/rules/gurps/gestalt/words';
import { changeGestalt } from '~/store/gestalt/gestalts';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Card, Row } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import { Crippling } from './Crippling';
import styles from './Gestalt.module.css';

type Props = { group: GestaltGroup; membership: Membership };

/** What came of the link-up, and what is still to be settled. */
export function MembershipCard({ group, membership }: Props): ReactElement {
  const { headline, notes } = membershipWords(group, membership);
  const { joined, tied } = membership;
  const fumbled = group.participants.filter((member) => member.roll?.result === 'criticalFailure');
  const elsewhere = fumbled.filter((member) => !member.character);
  return (
    <Card className={styles.membership} tabIndex={0} ref={scrollSign}>
      <div role="status">
        <h2 style={tint(joined.length > 0 ? 'success' : tied.length > 0 ? 'accent' : 'warning')}>
          {headline}{' '}
        </h2>
        <p className="muted small">
          {notes.join(' ')}
          {elsewhere.length > 0 &&
            ` ${namesWithVerb(elsewhere, 'makes', 'each make')} a crippling check on their own sheet.`}
          {tied.length > 0 &&
            (group.runsHere
              ? ' Pick the part that is the gestalt.'
              : ' The inviter picks the part that is the gestalt.')}
        </p>
      </div>
      {group.runsHere && tied.length > 0 && (
        <Row compact>
          {tied.map((part) => {
            const memberId = part[0]?.id ?? '';
            return (
              <Button
                key={memberId}
                onClick={() => changeGestalt(group, 'the pick', (latest) => pickPart(latest, memberId))}
              >
                Keep {namesOf(part)}
              </Button>
            );
          })}
        </Row>
      )}
      {fumbled.map(
        ({ id, name, character }) => character && <Crippling key={id} name={name} character={character} />,
      )}
    </Card>
  );
}
