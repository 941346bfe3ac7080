import { type ReactElement, useState } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionHead, Pair, SideRoll } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { TargetSelect } from '~/components/action/TargetSelect';
import { useFinish } from '~/components/action/useFinish';
import { bind } from '~/components/editors/editor';
import { Explain } from '~/components/report/Explain';
import { Ledger } from '~/components/report/Ledger';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { chance, percent } from '~/rules/common/dice/odds';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { type JamRequest, planJam, rivalOf, whyNoRival } from '~/rules/gurps/psi/jam';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { rollJam } from '~/store/gestalt/jam';
import { sendJam } from '~/store/gestalt/shared-jam';
import { Dialog } from '~/ui/Dialog';
import { type Option, Select } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { AttemptChips, AttemptNotice } from './Attempt';
import { Cost } from './Cost';
import { Split } from './Split';
import styles from './Use.module.css';
import type { UseProps } from './useAbilityUse';
import { useRemoteRivals } from './useRemoteRivals';

const ROLLS: Option<RollName>[] = [
  ['main', 'Your side'],
  ['opponent', 'Their side'],
];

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
  const { from, rivals } = useRemoteRivals(character.id);
  const [remoteId, setRemoteId] = useState<string | null>(null);
  const remote = rivals.find(({ id }) => id === remoteId);
  const dice = useTypedDice();
  const { rival } = request;
  const { typed } = bind({ value: rival, onChange: (part) => choose({ rival: { ...rival, ...part } }) });
  const planned = planJam(character, request);
  const plan = {
    ...planned,
    refusal: planned.refusal ?? (stored && !remote ? whyNoRival(stored, ability.name) : null),
  };
  const hasAbility = stored && rivalOf(stored, ability.name);

  const pick = (other: GurpsCharacter | null): void => {
    setStored(other);
    choose({ rival: (other && rivalOf(other, ability.name)) ?? { ...rival, name: other?.name ?? '' } });
  };
  const finish = useFinish(onClose);
  const roll = (): Promise<unknown> => {
    const rolled = { ...request, dice: dice.typed };
    return remote
      ? sendJam(character.id, { ...rolled, rival: { ...rival, name: remote.name } }, from, remote.id)
      : rollJam(character.id, rolled, hasAbility ? stored.id : undefined);
  };
  return (
    <Dialog
      title={`Jam ${ability.name}`}
      onClose={onClose}
      footer={
        <ActionForm
          label="Roll the contest"
          dice={dice}
          refused={!!plan.refusal}
          onAct={() => finish(() => using.finish(roll))}
        >
          <DiceInput label="Jam dice" placeholder="Your 3d6" {...dice.box('main')} />
        </ActionForm>
      }
    >
      <div className={styles.contest}>
        <ActionHead
          title={`${figure(plan.mine.total)} against ${remote?.name ?? figure(plan.theirs.total)}`}
          figure={plan.refusal || remote ? '–' : percent(chance(plan.odds))}
          caption={
            remote
              ? 'they roll their side on their own tablet'
              : 'to win the Quick Contest; a tie stops nothing'
          }
        />
      </div>
      <AttemptNotice plan={plan} />
      {rivals.length > 0 && (
        <Select
          label="Rival on another tablet"
          value={remote?.id ?? null}
          options={[[null, 'Nobody'], ...rivals.map(({ id, name }): Option<string | null> => [id, name])]}
          onChange={setRemoteId}
        />
      )}
      {!remote && (
        <>
          <TargetSelect
            label="Rival"
            none="Someone not stored here"
            self={character}
            initial={stored?.id}
            onPick={pick}
          />
          {stored && !hasAbility && (
            <Notice>
              {nameOf(stored)} does not have {ability.name} on their sheet. Type their numbers.
            </Notice>
          )}
          <Pair>
            <Stepper label="Their skill" layout="stacked" max={LIMITS.score} {...typed('skill')} />
            <Stepper label="Their level" layout="stacked" max={LIMITS.amount} {...typed('level')} />
          </Pair>
          <SideRoll
            box={<DiceInput label="Rival’s dice" placeholder="Their 3d6" {...dice.box('opponent')} />}
          >
            <Explain title="Their side" sum={plan.theirs} base topic="jam">
              They roll against <b>{figure(plan.theirs.total)}</b>
            </Explain>
          </SideRoll>
        </>
      )}
      <Ledger parts={plan.mine.parts} base total={['You roll against', figure(plan.mine.total)]} />
      <Row compact>
        <AttemptChips character={character} rolls={ROLLS} request={request} choose={choose} />
      </Row>
      <Split payment={plan.payment} onChange={(fromReserve) => choose({ fromReserve })} />
      <Cost character={character} qp={plan.qp} payment={plan.payment} />
    </Dialog>
  );
}
