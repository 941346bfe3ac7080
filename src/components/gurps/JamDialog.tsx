import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionHead, Pair, SideRoll } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { Situations } from '~/components/action/Situations';
import { useFinish } from '~/components/action/useFinish';
import { bind } from '~/components/editors/editor';
import { CharacterSelect } from '~/components/identity/CharacterSelect';
import { Explain } from '~/components/report/Explain';
import { Ledger } from '~/components/report/Ledger';
import { LIMITS } from '~/rules/common/data/limits';
import { chance, percent } from '~/rules/common/dice/odds';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { type JamRequest, planJam } from '~/rules/gurps/psi/jam';
import { abilityNamed, rivalOf } from '~/rules/gurps/psi/jam-rival';
import { rollJam } from '~/store/gestalt/jam';
import { Dialog } from '~/ui/Dialog';
import { type Option, Select } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import { AttemptChips, AttemptNotice } from './Attempt';
import { Cost } from './Cost';
import { Split } from './Split';
import styles from './Use.module.css';
import type { UseProps } from './useAbilityUse';
import { useJamRival } from './useJamRival';

const ROLLS: Option<RollName>[] = [
  ['main', 'Your side'],
  ['opponent', 'Their side'],
];

type Typed = { skill: number | null; level: number | null };

export function JamDialog({ character, using, onClose }: UseProps & { onClose: () => void }): ReactElement {
  const { aim, choose } = using;
  const { name } = using.plan.ability;
  const { abilityId, distance, modifiers, situations, repeated, fromReserve } = using.request;
  const { stored, remote, elsewhere, aimElsewhere } = useJamRival(character.id, aim);
  const key = `jam ${character.id} ${abilityId}`;
  const dice = useTypedDice(key);
  // Typed numbers are one rival's, and must not pass to the next.
  const [typed, setTyped] = useKeptState<Typed>(
    `${key} ${aim.subject}`,
    { skill: null, level: null },
    'evening',
  );
  const { skill, level } = typed;
  const field = bind<Typed>({
    value: typed,
    onChange: (part) => setTyped((old) => ({ ...old, ...part })),
  }).typed;
  const bySheet = stored && abilityNamed(stored, name) && rivalOf(stored, name);
  const byHand = skill !== null && level !== null ? { skill, level } : null;
  const numbers = typeof bySheet === 'string' ? null : (bySheet ?? byHand);
  const request: JamRequest = {
    abilityId,
    distance,
    modifiers,
    situations,
    repeated,
    fromReserve,
    rivalName: aim.targets.length > 1 ? '' : aim.subject,
    rival: remote ? 'elsewhere' : numbers,
  };
  const planned = planJam(character, request);
  const plan = typeof bySheet === 'string' ? { ...planned, refusal: bySheet } : planned;
  const { mine, contest } = plan;
  const finish = useFinish(onClose);
  const roll = (): Promise<unknown> =>
    rollJam(
      character.id,
      { ...request, dice: dice.typed },
      stored && bySheet ? { characterId: stored.id } : remote,
    );
  return (
    <Dialog
      title={`Jam ${name}`}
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
          title={`${figure(mine.total)} against ${contest ? figure(contest.theirs.total) : request.rivalName || 'a rival'}`}
          figure={contest && !plan.refusal ? percent(chance(contest.odds)) : '–'}
          caption={
            remote
              ? 'they roll their side on their own tablet'
              : 'to win the Quick Contest; a tie stops nothing'
          }
        />
      </div>
      <AttemptNotice plan={plan} />
      {!plan.refusal && plan.changes.warning && <Notice tone="danger">{plan.changes.warning}</Notice>}
      {elsewhere.length > 0 && (
        <Select
          label="Rival on another tablet"
          value={remote?.to ?? null}
          options={[[null, 'Nobody'], ...elsewhere.map(({ id, name }): Option<string | null> => [id, name])]}
          onChange={aimElsewhere}
        />
      )}
      {!remote && (
        <CharacterSelect
          label="Rival"
          none={(aim.targets.length === 0 && aim.subject) || 'Someone not stored here'}
          system="gurps"
          except={[character.id]}
          value={stored?.id ?? null}
          onChange={(id) => aim.set({ ids: id ? [id] : [], name: '' })}
        />
      )}
      {stored && !bySheet && (
        <Notice>
          {aim.subject} does not have {name} on their sheet. Type their numbers.
        </Notice>
      )}
      {!remote && !bySheet && (
        <Pair>
          <Stepper label="Their skill" layout="stacked" max={LIMITS.score} start={12} {...field('skill')} />
          <Stepper label="Their level" layout="stacked" max={LIMITS.amount} start={1} {...field('level')} />
        </Pair>
      )}
      {!remote && (
        <SideRoll box={<DiceInput label="Rival’s dice" placeholder="Their 3d6" {...dice.box('opponent')} />}>
          {contest && (
            <Explain title="Their side" sum={contest.theirs} base topic="jam">
              They roll against <b>{figure(contest.theirs.total)}</b>
            </Explain>
          )}
        </SideRoll>
      )}
      <Ledger parts={mine.parts} base total={['You roll against', figure(mine.total)]} />
      <Row compact>
        <AttemptChips
          character={character}
          rolls={remote ? ROLLS.slice(0, 1) : ROLLS}
          request={request}
          choose={choose}
        />
        <Situations
          offered={plan.changes.situational}
          value={situations}
          onChange={(situations) => choose({ situations })}
        />
      </Row>
      <Split payment={plan.payment} onChange={(fromReserve) => choose({ fromReserve })} />
      <Cost character={character} qp={plan.qp} payment={plan.payment} />
    </Dialog>
  );
}
