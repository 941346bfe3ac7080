import { type ReactElement, useState } from 'react';
import { ActionHead, SideRoll } from '~/panels/ActionPanel';
import { DiceInput, useTypedDice } from '~/panels/DiceInput';
import { Explain } from '~/panels/Explain';
import { Ledger } from '~/panels/Ledger';
import { Modifiers } from '~/panels/Modifiers';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import type { RollName } from '~/rules/common/modifiers';
import { chance, percent } from '~/rules/common/odds';
import { figure } from '~/rules/common/words';
import { faceJam, type JamRequest, jam, planJam, rivalOf } from '~/rules/gurps/jam';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { change } from '~/store/actions';
import { fairDie } from '~/store/chance';
import { Button, Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import type { Option } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { Cost, Split } from './Cost';
import { RivalSelect } from './RivalSelect';
import styles from './Use.module.css';
import type { UseProps } from './useAbilityUse';

const ROLLS: Option<RollName>[] = [
  ['main', 'Your side'],
  ['opponent', 'Their side'],
];

/** The contest, and what it does to a stored rival, as one undo step. */
const resolve = (
  jammerId: string,
  request: JamRequest,
  abilityName: string,
  rivalId: string | undefined,
): Promise<unknown> =>
  change(async (draft) => {
    const jammer = await draft.character(jammerId, 'gurps');
    const outcome = jam(jammer, request, fairDie);
    draft.record(jammer, outcome);
    if (rivalId === undefined) return;
    const rival = await draft.character(rivalId, 'gurps');
    draft.record(rival, faceJam(rival, abilityName, nameOf(jammer), outcome));
  });

export function JamDialog({ character, using, onClose }: UseProps & { onClose: () => void }): ReactElement {
  const { ability } = using.plan;
  const { abilityId, distance, modifiers, repeated } = using.request;
  const [request, setRequest] = useState<JamRequest>({
    abilityId,
    distance,
    modifiers,
    repeated,
    rival: { name: '', skill: 12, level: 1 },
  });
  const choose = (choices: Partial<JamRequest>): void => setRequest((all) => ({ ...all, ...choices }));
  const [stored, setStored] = useState<GurpsCharacter | null>(null);
  const dice = useTypedDice();
  const { rival } = request;
  const plan = planJam(character, request);
  const hasAbility = stored && rivalOf(stored, ability.name);

  const pick = (other: GurpsCharacter | null): void => {
    setStored(other);
    choose({ rival: (other && rivalOf(other, ability.name)) ?? { ...rival, name: other?.name ?? '' } });
  };
  const roll = async (): Promise<void> => {
    if (
      !(await resolve(
        character.id,
        { ...request, dice: dice.typed },
        ability.name,
        hasAbility ? stored.id : undefined,
      ))
    )
      return;
    using.finish();
    onClose();
  };
  return (
    <Dialog
      title={`Jam ${ability.name}`}
      onClose={onClose}
      footer={
        <>
          <div className={styles.dice}>
            <DiceInput label="Jam dice" placeholder="Real 3d6" {...dice.box('main')} />
          </div>
          <Button look="primary" onClick={roll}>
            Roll the contest
          </Button>
        </>
      }
    >
      <ActionHead
        title={`${figure(plan.mine.total)} against ${figure(plan.theirs.total)}`}
        figure={plan.refusal ? '–' : percent(chance(plan.odds))}
        caption="to win the Quick Contest; a tie stops nothing"
      />
      {plan.refusal && <Notice tone="info">{plan.refusal}</Notice>}
      {!plan.refusal && plan.payment.warning && <Notice tone="danger">{plan.payment.warning}</Notice>}
      <RivalSelect label="Rival" none="Someone not stored here" self={character} onPick={pick} />
      {stored && !hasAbility && (
        <Notice>
          {nameOf(stored)} has no skill with {ability.name} on their sheet. Type their numbers.
        </Notice>
      )}
      <div className={styles.pair}>
        <Stepper
          label="Their skill"
          layout="stacked"
          value={rival.skill}
          max={LIMITS.score}
          onChange={(skill: number) => choose({ rival: { ...rival, skill } })}
        />
        <Stepper
          label="Their level"
          layout="stacked"
          value={rival.level}
          max={LIMITS.amount}
          onChange={(level: number) => choose({ rival: { ...rival, level } })}
        />
      </div>
      <SideRoll box={<DiceInput label="Rival’s dice" placeholder="Real 3d6" {...dice.box('opponent')} />}>
        <Explain title="Their side" sum={plan.theirs} base topic="jam">
          They roll against <b>{figure(plan.theirs.total)}</b>
        </Explain>
      </SideRoll>
      <Ledger parts={plan.mine.parts} base total={['You roll against', figure(plan.mine.total)]} />
      <Row compact>
        <Chip on={!!request.repeated} onClick={() => choose({ repeated: !request.repeated })}>
          Repeat
        </Chip>
        <Modifiers
          character={character}
          rolls={ROLLS}
          value={request.modifiers ?? []}
          onChange={(named) => choose({ modifiers: named })}
        />
      </Row>
      <Split payment={plan.payment} onChange={(fromReserve) => choose({ fromReserve })} />
      <Cost character={character} qp={plan.qp} payment={plan.payment} />
    </Dialog>
  );
}
