import { Link } from '@tanstack/react-router';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { HandOverButton } from '~/components/link/HandOverButton';
import { nameOf } from '~/rules/character';
import { actNow, leave, move } from '~/rules/encounter/order';
import { isLinked } from '~/schema/link';
import { hide } from '~/store/actions/encounters';
import { Button, buttonClass } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { CopyButtons } from '../npcs/CopyButtons';
import { OwnTime } from '../OwnTime';
import type { FighterProps } from './TurnPanel';

/** Moves someone in the order, hides them, passes their own time, or takes them out of it. */
export function FighterDialog({
  character,
  fighter,
  encounter,
  order,
  onRevise,
  onClose,
}: FighterProps & { onClose: () => void }): ReactElement {
  const { id } = character;
  const name = nameOf(character);
  const index = order.indexOf(id);
  const finish = useFinish(onClose);
  const moveButton = (label: string, otherId: string | undefined, icon: ReactElement): ReactElement => (
    <Button
      disabled={otherId === undefined}
      onClick={() =>
        otherId &&
        onRevise(`moving ${name}`, (now, isSkipped) => move(now, id, otherId, isSkipped), {
          id,
          title: 'Moved in the order',
        })
      }
    >
      {icon} {label}
    </Button>
  );
  const footer = (
    <>
      {!isLinked(id) && (
        <Link to="/characters/$id" params={{ id }} className={buttonClass()}>
          Own page
        </Link>
      )}
      <HandOverButton character={character} onDone={onClose} />
      <Button
        look="danger"
        onClick={() =>
          finish(() => onRevise(`${name} leaving`, (now, isSkipped) => leave(now, id, isSkipped)))
        }
      >
        Leave the fight
      </Button>
    </>
  );
  return (
    <Dialog title={name} footer={footer} done onClose={onClose}>
      <p aria-live="polite">
        Number {index + 1} of {order.length} in the order.{' '}
        <span className="muted">
          {fighter.acted ? 'Acts again next round.' : 'Still has this round’s turn.'}
        </span>
      </p>
      <Row>
        {moveButton('Earlier', order[index - 1], <ArrowUp size={18} />)}
        {moveButton('Later', order[index + 1], <ArrowDown size={18} />)}
        {!fighter.acted && id !== encounter.currentId && (
          <Button
            onClick={() =>
              finish(() => onRevise(`${name} acting now`, (now) => actNow(now, id), { id, title: 'Act now' }))
            }
          >
            Act now
          </Button>
        )}
      </Row>
      <Switch
        label="Hidden"
        hint="Keeps their turn, but is not shown on the players’ tablets"
        on={fighter.hidden}
        onChange={(on) => hide(character, on)}
      />
      <OwnTime character={character} />
      <CopyButtons character={character} encounterId={encounter.id} onDone={onClose} />
    </Dialog>
  );
}
