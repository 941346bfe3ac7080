import { type ReactElement, type SyntheticEvent, useId, useState } from 'react';
import { DiceInput, typedTotal } from '~/components/action/DiceInput';
import { type Character, nameOf } from '~/rules/character';
import { diceName } from '~/rules/common/dice/dice';
import { chance, percent } from '~/rules/common/dice/odds';
import type { LandRequest } from '~/rules/common/rolls/avoidance';
import type { Offer } from '~/rules/common/rolls/offer';
import { figure } from '~/rules/common/words';
import { type LandingPlan, planLanding } from '~/rules/landing';
import type { JournalEntry } from '~/schema/rows';
import { landResult } from '~/store/actions/landings';
import { useTableTargets } from '~/store/link/aims';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { type Option, Select } from '~/ui/Field';
import { oneAtATime } from '~/ui/taps';
import styles from './Aim.module.css';
import { AimDialog } from './AimDialog';
import { SentAim } from './SentAim';
import { useAim } from './useAim';
import { useLastAction } from './useLastAction';
import { useOthers } from './useOthers';

/** Which roll a target makes against it, if not the usual one, and their real dice. */
type Answer = { roll?: string | null; text?: string };

type LineProps = {
  name: string;
  plan: LandingPlan;
  /** How they would stand with no answer given. */
  usual: LandingPlan;
  answer: Answer;
  form: string;
  onAnswer: (answer: Answer) => void;
};

function TargetLine({ name, plan, usual, answer, form, onAnswer }: LineProps): ReactElement {
  const { roll, damage } = plan;
  const hp = damage?.after.hp;
  const options: Option<Answer['roll']>[] = [
    [undefined, usual.roll?.name ?? ''],
    ...usual.choices
      .filter((choice) => choice.name !== usual.roll?.name)
      .map(({ key, name }): Option<string> => [key, name]),
    [null, 'No roll to avoid it'],
  ];
  return (
    <li>
      <p>
        <b>{name}:</b> {plan.refusal ?? plan.summary}
        {hp !== undefined && `, leaving ${figure(hp)} HP`}
        {roll && `, unless they avoid it (${percent(chance(roll.odds))})`}.{' '}
        <span style={tint('warning')}>{plan.consequences.join(' ')}</span>
      </p>
      {usual.roll && (
        <div className={styles.avoid}>
          <Select
            label={`How ${name} avoids it`}
            hideLabel
            value={answer.roll}
            options={options}
            onChange={(key) => onAnswer({ roll: key })}
          />
          {roll && (
            <DiceInput
              label={`Dice for ${name}`}
              placeholder={`Their ${diceName(roll.dice)}`}
              form={form}
              text={answer.text ?? ''}
              onText={(text) => onAnswer({ ...answer, text })}
            />
          )}
        </div>
      )}
    </li>
  );
}

type OfferedProps = { character: Character; action: JournalEntry; offer: Offer };

function Offered({ character, action, offer }: OfferedProps): ReactElement | null {
  const form = useId();
  const aim = useAim(character, offer.cause);
  const others = useOthers(character).length + useTableTargets(character.id).length;
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  const [aiming, setAiming] = useState(false);
  const dialog = aiming && <AimDialog self={character} aim={aim} onClose={() => setAiming(false)} />;
  const lines = aim.targets.map((target) => {
    const answer = answers[target.id] ?? {};
    const request: LandRequest = { offer, roll: answer.roll, dice: { main: typedTotal(answer.text ?? '') } };
    const usual = planLanding(target, { offer });
    return {
      target,
      answer,
      request,
      usual,
      plan: answer.roll === undefined ? usual : planLanding(target, request),
    };
  });
  const { tableIds = [] } = aim.choice;
  if (tableIds.length > 0 && !aiming)
    return <SentAim action={action} subject={aim.subject} tableIds={tableIds} />;
  if (lines.length === 0 && !aiming && (aim.subject || (others === 0 && !offer.healing))) return null;

  const alone = aim.only && lines[0]?.plan;
  const what =
    alone?.damage?.summary.split(' ')[0] ??
    (offer.damage ? offer.cause : (offer.effect?.name ?? offer.cause));
  const apply = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    const requests = lines.map(({ target, request }): [string, LandRequest] => [target.id, request]);
    await landResult(character.id, offer.cause, requests, `${offer.cause} on ${aim.subject}`);
  };
  return (
    <>
      {lines.length === 0 ? (
        <Button onClick={() => setAiming(true)}>Choose whom {offer.cause} lands on</Button>
      ) : (
        <form id={form} className={styles.landing} onSubmit={oneAtATime(apply)}>
          <ul className={styles.lines}>
            {lines.map(({ target, ...line }) => (
              <TargetLine
                key={target.id}
                name={nameOf(target)}
                {...line}
                form={form}
                onAnswer={(answer) => setAnswers({ ...answers, [target.id]: answer })}
              />
            ))}
          </ul>
          {lines.some(({ usual }) => usual.reaches) && (
            <Button type="submit" className={styles.apply}>
              <span className={styles.applyWords}>
                Apply {what} to {aim.subject}
              </span>
            </Button>
          )}
        </form>
      )}
      {dialog}
    </>
  );
}

/** Offers the hit, healing or effect that `cause` has just brought to its targets, through their own defence, save or resistance. */
export function Landing({ character, cause }: { character: Character; cause: string }): ReactElement | null {
  const { action, landed } = useLastAction(character);
  return action?.offer?.cause === cause && !landed ? (
    <Offered key={action.serial} character={character} action={action} offer={action.offer} />
  ) : null;
}
