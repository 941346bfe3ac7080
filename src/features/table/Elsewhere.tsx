import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '~/rules/character';
import { listed } from '~/rules/common/words';
import { EVERYONE } from '~/rules/encounter/schema';
import { isLinked } from '~/schema/link';
import type { Group } from '~/schema/rows';
import { setGroup } from '~/store/actions/groups';
import { useList } from '~/store/hooks';
import { useTableCards } from '~/store/link/hooks';
import { Button } from '~/ui/Button';
import { idsOf } from './seating';
import styles from './Table.module.css';

type Props = { group: Group | undefined; onChoose: (id: string | null) => void };

/** What the choice of group would otherwise hide: a fight among those shown, and linked players who are not shown. */
export function Elsewhere({ group, onChoose }: Props): ReactElement {
  const groups = useList('groups');
  const cards = useTableCards();
  const isShown = (id: string): boolean =>
    !group || cards.some((card) => card.id === id && card.groupId === group.id);
  const fights = useList('encounters').filter(
    ({ id, fighters }) => id !== (group?.id ?? EVERYONE) && idsOf(fighters).some(isShown),
  );
  const unseated = group ? cards.filter(({ id, groupId }) => isLinked(id) && groupId !== group.id) : [];
  return (
    <>
      {fights.map(({ id, round }) => {
        const theirs = groups.find((other) => other.id === id);
        return (
          <div key={id} className={styles.selection}>
            <p>
              <b>{theirs ? nameOf(theirs) : 'Everyone'}</b> has a fight going on, in round {round}.
            </p>
            <Button onClick={() => onChoose(theirs?.id ?? null)}>
              <Swords size={18} /> Go to the fight
            </Button>
          </div>
        );
      })}
      {group && unseated.length > 0 && (
        <div className={styles.selection}>
          <p>
            Linked, but not in {nameOf(group)}: <b>{listed(unseated.map(nameOf))}</b>.
          </p>
          <Button onClick={() => setGroup(idsOf(unseated), group.id)}>Add to the group</Button>
        </div>
      )}
    </>
  );
}
