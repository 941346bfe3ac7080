import { type ReactElement, useMemo } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { LinkModifiers } from '~/components/gurps/LinkModifiers';
import { Ledger } from '~/components/report/Ledger';
import { chance, percent } from '~/rules/common/dice/odds';
import { figure } from '~/rules/common/words';
import type { SharedGestalt } from '~/rules/gurps/gestalt/across-tablets';
import { isRolled } from '~/rules/gurps/gestalt/part';
import { planLinkUp } from '~/rules/gurps/gestalt/plan';
import type { Link } from '~/rules/gurps/gestalt/schema';
import { namesOf } from '~/rules/gurps/gestalt/words';
import { reviseShare, rollShare } from '~/store/gestalt/shared-gestalts';
import { Card, Row } from '~/ui/Layout';
import { Board } from './Board';
import { Crippling } from './Crippling';
import styles from './Gestalt.module.css';
import { MemberList } from './MemberName';
import { pendingView } from './member-views';
import { PlannedLevels } from './PlannedLevels';
import { Problems } from './Problems';

type Props = { shared: SharedGestalt; onLink?: (link: Link) => void; onOpen: (memberId: string) => void };

/** A gestalt across tablets while its members answer and roll. This device rolls only for its own. */
export function Gathering({ shared, onLink, onOpen }: Props): ReactElement {
  const { group, stage, awaited, shares, size } = shared;
  const dice = useTypedDice();
  const plan = useMemo(() => planLinkUp(group, size), [group, size]);
  const views = useMemo(
    () => plan.parts.map((part) => pendingView(part, shares.has(part.seat.id))),
    [plan, shares],
  );
  const isRolling = stage === 'rolling';
  // Once dice have fallen, a faint or a departure must not hold up the rest.
  const problems = isRolling && group.seats.every((seat) => !seat.roll) ? plan.problems : [];
  const own = plan.parts.find(({ seat }) => seat.character && shares.has(seat.id) && !seat.roll);
  const others = awaited.filter((seat) => seat.id !== own?.seat.id);
  const waiting = others.length > 0 && `Waiting for ${namesOf(others)} to ${isRolling ? 'roll' : 'answer'}.`;
  return (
    <div className={styles.columns}>
      <Board group={group} views={views} onLink={onLink} onOpen={onOpen} />
      <Card>
        <ActionPanel
          title={own ? `${own.seat.name} joins` : 'Linking up'}
          figure={own && problems.length === 0 ? percent(chance(own.odds)) : ''}
          caption={own?.fp ? `a repeated attempt costs ${own.fp} FP` : 'linking takes a second, and no QP'}
          outcome={
            <>
              <Problems problems={problems} warnings={own?.warning ? [own.warning] : []} />
              <p role="status" className="muted">
                {waiting}
              </p>
            </>
          }
          footer={
            own &&
            isRolling &&
            problems.length === 0 && (
              <ActionForm
                label="Roll my part"
                dice={dice}
                refused={!!own.refusal}
                onAct={() => rollShare(shared, own.seat, dice.typed.link)}
              >
                {isRolled(own) && <DiceInput label="Your dice" {...dice.box('link')} />}
              </ActionForm>
            )
          }
        >
          {group.seats.map(
            ({ id, name, character }) =>
              character && <Crippling key={id} name={name} character={character} />,
          )}
          <PlannedLevels group={group} />
          {own?.level ? (
            <>
              <Ledger parts={own.level.parts} base total={['Roll against', figure(own.level.total)]} />
              <Row compact>
                <LinkModifiers
                  character={own.seat.character}
                  value={own.seat.modifiers}
                  onChange={(modifiers) =>
                    reviseShare(shared, own.seat, { label: 'modifier' }, (share) => ({ ...share, modifiers }))
                  }
                />
              </Row>
            </>
          ) : (
            <MemberList views={views} />
          )}
        </ActionPanel>
      </Card>
    </div>
  );
}
