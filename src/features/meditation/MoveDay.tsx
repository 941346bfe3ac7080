import { type ReactElement, useState } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { clockFace, MINUTE } from '~/rules/common/time/time';
import type { D20Character } from '~/rules/d20/schema';
import { meditationDayLeft, whyNotEndIn } from '~/rules/d20/time/meditation-day';
import { dispatch } from '~/store/dispatch';
import { Dialog } from '~/ui/Dialog';
import { Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

export function MoveDay({
  character,
  onClose,
}: {
  character: D20Character;
  onClose: () => void;
}): ReactElement {
  const [endsIn, setEndsIn] = useState(meditationDayLeft(character));
  const finish = useFinish(onClose);
  const move = (): unknown => finish(() => dispatch(character.id, { type: 'moveMeditationDay', endsIn }));
  const refusal = whyNotEndIn(endsIn);
  const minutes = Math.ceil(endsIn / MINUTE);
  const set = (hours: number, rest: number): void => setEndsIn((hours * 60 + rest) * MINUTE);
  return (
    <Dialog title="Move the meditation day" onClose={onClose} action={{ label: 'Move it', onClick: move }}>
      <p>How long from now should this day end? Minutes already done stay done.</p>
      <Stepper
        label="Hours"
        value={Math.floor(minutes / 60)}
        max={24}
        onChange={(n: number) => set(n, minutes % 60)}
      />
      <Stepper
        label="And minutes"
        value={minutes % 60}
        max={59}
        step={5}
        onChange={(n: number) => set(Math.floor(minutes / 60), n)}
      />
      {refusal ? (
        <Notice>{refusal}</Notice>
      ) : (
        <p className="muted">It will end at {clockFace(character.play.clock + endsIn)}.</p>
      )}
    </Dialog>
  );
}
