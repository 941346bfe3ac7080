import { type ReactElement, useMemo, useState } from 'react';
import { CripplingCheck } from '~/panels/gurps/CripplingCheck';
import { type Group, leaderAmong } from '~/rules/gurps/gestalt/group';
import { pickPart } from '~/rules/gurps/gestalt/link-up';
import { standingOf, standingWords } from '~/rules/gurps/gestalt/standing';
import { pooledAbilities } from '~/rules/gurps/gestalt/together';
import { named } from '~/rules/gurps/gestalt/words';
import { Button } from '~/ui/Button';
import { Card, Notice, Overline } from '~/ui/Layout';
import { actAsGroup } from './actions';
import { Board } from './Board';
import { rolledFace } from './faces';
import styles from './Gestalt.module.css';
import { Together } from './Together';

type Props = { group: Group; onOpen: (memberId: string) => void };

/** After the roll: who joined, what is owed, and what the gestalt can do. */
export function Linked({ group, onOpen }: Props): ReactElement {
  const standing = useMemo(() => standingOf(group), [group]);
  const abilities = useMemo(() => pooledAbilities(standing.joined), [standing]);
  const [picked, pick] = useState<string>();
  const ability = abilities.find(({ name }) => name === picked) ?? abilities[0];
  const leaderId = leaderAmong(group, ability?.holders ?? [])?.id;
  const faces = useMemo(
    () => group.seats.map((seat) => rolledFace(seat, standing, leaderId)),
    [group, standing, leaderId],
  );
  const { headline, notes } = standingWords(group, standing);
  return (
    <div className={styles.columns}>
      <Board group={group} faces={faces} live={standing.live} onOpen={onOpen} />
      <div className={styles.side}>
        <Card className={styles.standing} tabIndex={0}>
          <div role="status">
            <h2>{headline} </h2>
            <p className="muted small">{notes.join(' ')}</p>
          </div>
          {standing.tied.map((part) => (
            <Button
              key={part[0]?.id}
              onClick={() => actAsGroup(group, 'the pick', (stored) => pickPart(stored, part[0]?.id ?? ''))}
            >
              Keep {named(part)}
            </Button>
          ))}
          {group.seats.map(({ id, name, character, roll }) =>
            character
              ? // The leader's own check is with their dice, below.
                character.play.checksDue.length > 0 &&
                id !== leaderId && (
                  <fieldset key={id}>
                    <legend>
                      <Overline>{name}</Overline>
                    </legend>
                    <CripplingCheck character={character} />
                  </fieldset>
                )
              : roll?.result === 'criticalFailure' && (
                  <Notice key={id} tone="danger">
                    {name} makes a crippling check, a Will roll, on their own sheet.
                  </Notice>
                ),
          )}
        </Card>
        {standing.joined.length > 0 && (
          <Card className={styles.together} aria-label="Use together">
            {ability ? (
              <Together group={group} abilities={abilities} pooled={ability} onPick={pick} />
            ) : (
              <p className="muted">Nobody who joined lists an ability. Tap a guest to give them one.</p>
            )}
          </Card>
        )}
      </div>
    </div>
  );
}
