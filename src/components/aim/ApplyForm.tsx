import { groupBy, uniqBy } from 'es-toolkit';
import type { ReactElement, SyntheticEvent } from 'react';
import { useId } from 'react';
import { Reminders } from '~/components/action/Situations';
import { NotesAndTraits } from '~/components/notes/NotesAndTraits';
import type { Character } from '~/rules/character';
import { nameOf } from '~/rules/common/character';
import type { LandRequest } from '~/rules/common/rolls/avoidance';
import { add } from '~/rules/common/rolls/modifiers';
import { rulesOf } from '~/rules/systems';
import { Button } from '~/ui/Button';
import { scrollSign } from '~/ui/scroll-sign';
import { oneAtATime } from '~/ui/taps';
import styles from './Aim.module.css';
import { TargetLine } from './TargetLine';
import { TargetSituations } from './TargetSituations';
import { namesOf } from './useAim';
import type { Aimed, LandingLine } from './useLandings';
import { isPending, useLandings } from './useLandings';

export type OnApply = (landings: [targetId: string, request: LandRequest][]) => Promise<unknown>;

/** "7" for one target's damage or healing, and otherwise the name of what lands. */
function whatLands(lines: LandingLine[], cause: string): string {
  const amounts = lines.flatMap(({ plan }) => (plan.damage ? Number.parseInt(plan.damage.summary, 10) : []));
  const isOneTarget = lines.every(({ target }) => target.id === lines[0]?.target.id);
  if (isOneTarget && amounts.length > 0 && amounts.every(Number.isFinite)) return `${add(amounts)}`;
  const offer = lines[0]?.request.offer;
  return (!offer?.damage && offer?.effect?.name) || cause;
}

type Props = { cause: string; lines: LandingLine[]; targets: Character[]; onApply: OnApply };

export function LandingForm({ cause, lines, targets, onApply }: Props): ReactElement {
  const form = useId();
  const linesOn = groupBy(lines, ({ target }) => `on ${target.id}`);
  const struck = uniqBy(
    lines.map(({ target }) => target),
    ({ id }) => id,
  );
  // The button takes its own click, as in ActionForm. The form's submit is for Enter when there is no button.
  const apply = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    await onApply(lines.map(({ target, request }) => [target.id, request]));
  };
  const reminders = struck.flatMap((target) =>
    rulesOf(target)
      .targetReminders(target)
      .map((words) => (struck.length > 1 ? `${nameOf(target)}, ${words}` : words)),
  );
  return (
    <form id={form} className={styles.landing} onSubmit={oneAtATime(apply)}>
      <div ref={scrollSign} className={styles.lines}>
        <ul>
          {lines.map((line) => {
            const own = linesOn[`on ${line.target.id}`] ?? [];
            return (
              <TargetLine
                key={line.key}
                line={line}
                targets={targets}
                form={form}
                isAlone={lines.length === 1}
              >
                {line === own.at(-1) && <TargetSituations lines={own} />}
              </TargetLine>
            );
          })}
        </ul>
        <Reminders lines={reminders} />
        {struck.length === 1 && struck[0]?.role === 'npc' && <NotesAndTraits character={struck[0]} />}
      </div>
      {lines.some((line) => isPending(line) || line.answer.roll === null) && (
        <Button type="submit" className={styles.apply} onClick={apply}>
          <span className={styles.applyWords}>
            Apply {whatLands(lines, cause)} to {namesOf(struck)}
          </span>
        </Button>
      )}
    </form>
  );
}

/** Offers a result to its targets, through their own defence, save or resistance. */
export function ApplyForm({
  cause,
  onApply,
  ...aimed
}: Aimed & Pick<Props, 'cause' | 'onApply'>): ReactElement {
  return <LandingForm cause={cause} lines={useLandings(aimed)} targets={aimed.targets} onApply={onApply} />;
}
