import type { ReactElement } from 'react';
import { Differences } from '~/components/import/Differences';
import { useMessageUntilNextStep } from '~/components/page/useMessageUntilNextStep';
import { dated } from '~/platform/dates';
import type { Character } from '~/rules/character';
import { clockFace } from '~/rules/common/time/time';
import { rulesOf } from '~/rules/systems';
import { readable } from '~/schema/migrate';
import { RESTORE_POINTS_KEPT, type RestorePoint, readRestorePoints, restore } from '~/store/actions/restore';
import { useStore } from '~/store/store';
import { useRead } from '~/store/useRead';
import { Button } from '~/ui/Button';
import { Fold } from '~/ui/Fold';
import { Card, Notice } from '~/ui/Layout';
import styles from './RestorePoints.module.css';

type PointProps = { point: RestorePoint; now: Character | undefined; onRestore: () => unknown };

function Point({ point, now, onRestore }: PointProps): ReactElement {
  const [then] = readable('characters', [point.character]);
  return (
    <div className={styles.point}>
      <div>
        <b>{dated(point.at)}</b> · {point.reason}
        <p className="muted small">
          {then
            ? `${rulesOf(then).headline(then)} · ${clockFace(then.play.clock)}`
            : 'This version of Mindkeep cannot read it.'}
        </p>
      </div>
      <Button aria-label={`Restore to ${dated(point.at)}`} disabled={!then} onClick={onRestore}>
        Restore
      </Button>
      {then && now && (
        <Fold title="What would change">
          <Differences here={now} there={then} heads={['Now', 'Then']} />
        </Fold>
      )}
    </div>
  );
}

/** `character` is absent when the stored row cannot be read. */
export function RestorePoints({ id, character }: { id: string; character?: Character }): ReactElement {
  const serial = useStore((state) => state.history.serial);
  const [restored, tell] = useMessageUntilNextStep();
  // Any action may have taken a point.
  const points = useRead(() => readRestorePoints(id), [id, serial]);
  const goBackTo = async (point: RestorePoint): Promise<unknown> =>
    (await restore(point)) && tell(`Restored to ${dated(point.at)}.`);
  return (
    <Card title="Restore points">
      <p className="muted">
        Mindkeep keeps this character as it was before each new day of play, each import over it and each
        change of format: the newest {RESTORE_POINTS_KEPT} times. Restoring leaves the journal whole, and can
        be undone.
      </p>
      {points?.length === 0 && <p>There are none yet.</p>}
      <div>
        <div aria-live="polite">
          {restored && (
            <Notice tone="info" className={styles.restored}>
              {restored}
            </Notice>
          )}
        </div>
        {points?.map((point) => (
          <Point key={point.at} point={point} now={character} onRestore={() => goBackTo(point)} />
        ))}
      </div>
    </Card>
  );
}
