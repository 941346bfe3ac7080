import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { DiceInput } from '~/components/action/DiceInput';
import type { Character } from '~/rules/character';
import { nameOf } from '~/rules/common/character';
import { LIMITS } from '~/rules/common/data/limits';
import { diceName } from '~/rules/common/dice/dice';
import { chance, percent } from '~/rules/common/dice/odds';
import { dotted, figure } from '~/rules/common/words';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import type { Option } from '~/ui/Field';
import { Choice, Select, Switch } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import styles from './Aim.module.css';
import { TargetSituations } from './TargetSituations';
import type { Answer, LandingLine } from './useLandings';

function AvoidanceSelect({
  line: { target, usual, answer, onAnswer },
  hideLabel,
}: {
  line: LandingLine;
  hideLabel?: boolean;
}): ReactElement {
  const options: Option<Answer['roll']>[] = [
    [undefined, usual.roll?.name ?? ''],
    ...usual.choices
      .filter(({ name }) => name !== usual.roll?.name)
      .map(({ key, name }): Option<string> => [key, name]),
    [null, 'No roll to avoid it'],
  ];
  return (
    <Select
      label={`How ${nameOf(target)} avoids it`}
      hideLabel={hideLabel}
      value={answer.roll}
      options={options}
      onChange={(roll) => onAnswer({ roll, text: '' })}
    />
  );
}

function Outlook({ line: { target, plan, request } }: { line: LandingLine }): ReactElement {
  const { roll, damage, judged, reaches, isForeign } = plan;
  const { swing, cause, save } = request.offer;
  const hp = damage?.after.hp;
  const halves = damage && save && !save.negates;
  const words = [
    judged?.verdict === 'Critical hit' && 'critical hit, ',
    plan.refusal ?? plan.summary,
    !reaches && judged && ` against ${judged.label} ${figure(judged.total)}`,
    hp !== undefined && `, leaving ${figure(hp)} HP`,
    roll && `, unless they ${halves ? 'save for half' : 'avoid it'} (${percent(chance(roll.odds))})`,
  ];
  const warnings = [
    ...(isForeign ? ['They play by other rules, so the GM says whether it lands.'] : []),
    ...plan.consequences,
  ];
  return (
    <p>
      <b>{`${swing === undefined ? '' : `${cause} on `}${nameOf(target)}:`}</b>
      {` ${words.filter(Boolean).join('')}. `}
      {warnings.length > 0 && <span style={tint('warning')}>{warnings.join(' ')}</span>}
    </p>
  );
}

type Props = { line: LandingLine; targets: Character[] };

function ChangeDialog({ line, targets, onClose }: Props & { onClose: () => void }): ReactElement {
  const { target, plan, usual, request, answer, onAnswer } = line;
  const { cause, swing, save, damage } = request.offer;
  const amounts = plan.amounts.map(({ amount }) => amount);
  const asRolled = (): void => onAnswer({ amounts: undefined, negates: undefined, roll: undefined });
  return (
    <Dialog
      title={`${cause} on ${nameOf(target)}`}
      onClose={onClose}
      footer={<Button onClick={asRolled}>As it was rolled</Button>}
      done
    >
      {swing !== undefined && targets.length > 1 && (
        <Select
          label="Target"
          value={target.id}
          options={targets.map((one) => [one.id, nameOf(one)] as const)}
          onChange={(targetId) => onAnswer({ targetId })}
        />
      )}
      {plan.amounts.map(({ label, amount }, i) => (
        <Stepper
          // biome-ignore lint/suspicious/noArrayIndexKey: an amount is known by its place.
          key={i}
          label={label}
          value={amount}
          max={LIMITS.amount}
          onChange={(to: number) => onAnswer({ amounts: amounts.with(i, to) })}
        />
      ))}
      {usual.roll && <AvoidanceSelect line={line} />}
      {save && damage && (
        <Choice
          label="A save"
          value={!!save.negates}
          options={[
            [false, 'Halves it'],
            [true, 'Negates it'],
          ]}
          onChange={(negates) => onAnswer({ negates })}
        />
      )}
      {!usual.reaches && (
        <Switch
          label="It lands all the same"
          on={answer.roll === null}
          onChange={(on) => onAnswer({ roll: on ? null : undefined })}
        />
      )}
      <TargetSituations lines={[line]} />
      <Outlook line={line} />
      {plan.damage && (
        <p className="muted small">
          {dotted(plan.damage.lines.map(({ label, value }) => `${label} ${value}`))}
        </p>
      )}
    </Dialog>
  );
}

/** What a result stands to do to one target, with their real dice and all that the GM may change. */
export function TargetLine({
  line,
  targets,
  form,
  isAlone,
  children,
}: Props & { form: string; isAlone: boolean; children?: ReactNode }): ReactElement {
  const { target, plan, usual, answer, onAnswer } = line;
  const name = nameOf(target);
  const dice = plan.roll && (
    <DiceInput
      label={`Dice for ${name}`}
      placeholder={`${isAlone ? 'Their ' : ''}${diceName(plan.roll.dice)}`}
      form={form}
      text={answer.text ?? ''}
      onText={(text) => onAnswer({ text })}
    />
  );
  return (
    <li>
      <div className={styles.line}>
        <Outlook line={line} />
        {!isAlone && dice}
        <DialogButton
          label={`Change what lands on ${name}`}
          look="quiet"
          dialog={(close) => <ChangeDialog line={line} targets={targets} onClose={close} />}
        >
          <SlidersHorizontal size={18} />
        </DialogButton>
      </div>
      {isAlone && usual.roll && (
        <div className={styles.avoid}>
          <AvoidanceSelect line={line} hideLabel />
          {dice}
        </div>
      )}
      {children}
    </li>
  );
}
