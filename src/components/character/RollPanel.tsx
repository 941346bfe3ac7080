import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel, Description } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { DistanceStepper } from '~/components/action/DistanceStepper';
import { Modifiers, PinnedModifiers } from '~/components/action/Modifiers';
import { Reminders, Situations } from '~/components/action/Situations';
import { useChoices } from '~/components/action/useChoices';
import { defenceOf } from '~/components/aim/AimDialog';
import { AimedResult } from '~/components/aim/AimedResult';
import { AimRow } from '~/components/aim/AimRow';
import type { Aim } from '~/components/aim/useAim';
import { targetOfSwing, useAim, WEAPONS } from '~/components/aim/useAim';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { Ledger } from '~/components/report/Ledger';
import type { SystemScreens } from '~/components/system-screens';
import type { Character } from '~/rules/character';
import { diceName } from '~/rules/common/dice/dice';
import { chance, percent } from '~/rules/common/dice/odds';
import type { AttackKind, RollGroup, RollPlan, RollRequest } from '~/rules/common/rolls/checks';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { counted, figure, plus } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button, IconButton } from '~/ui/Button';
import type { Option } from '~/ui/Field';
import { Choice } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { AttackDice } from './AttackDice';
import { Swings } from './Swings';
import { useSelection } from './useSelection';

const CHECK: Option<RollName>[] = [['check', 'The roll']];
const ATTACK: Option<RollName>[] = [...CHECK, ['damage', 'The damage']];
const FOR_ONE_USE = ['modifiers', 'situations', 'swing'] as const;

function headline(
  { refusal, odds, needs, rollUnder, sum, dice, asks, swings, automatic }: RollPlan,
  many: boolean,
): [string, string] {
  if (refusal) return ['–', 'cannot be rolled now'];
  if (swings)
    return odds
      ? [percent(chance(odds)), 'to hit at least once']
      : [counted(swings.length, 'attack'), 'aim to see the odds'];
  if (automatic) return ['Hits', 'no roll needed'];
  if (!odds) {
    const hint = many ? 'against each target’s own AC' : asks ? `give a ${asks} to see the odds` : '';
    return [plus(diceName(dice), sum.total), hint];
  }
  const caption = rollUnder
    ? `needs ${figure(sum.total)} or less on ${diceName(dice)}`
    : needs
      ? `needs ${needs} or more on the die`
      : 'no face of the die is enough';
  return [percent(chance(odds)), caption];
}

function FavouriteButton({ character, roll: { key, name } }: Props): ReactElement {
  const on = character.play.favourites.includes(key);
  return (
    <IconButton
      label={`Favourite ${name}`}
      look="quiet"
      aria-pressed={on}
      onClick={() => dispatch(character.id, { type: 'favourite', key, on: !on })}
    >
      <Star size={20} fill={on ? 'currentColor' : 'none'} />
    </IconButton>
  );
}

type Props = { character: Character; roll: { key: string; name: string; group: RollGroup | 'due' } };

/** The numbers that stored targets put in place of a typed one. Several targets have no one AC for a single roll. */
function targetNumbers(
  { attack, swings }: RollPlan,
  { targets, only, choice }: Aim<Character>,
): Partial<RollRequest> {
  const met = (target: Character | undefined, kind: AttackKind = {}): number | null =>
    target ? rulesOf(target).defenceAgainst(target, kind).sum.total : null;
  if (!swings) return { dc: met(only, attack) };
  return { dcs: swings.map((swing, i) => met(targetOfSwing(targets, choice.swingIds?.[i]), swing.attack)) };
}

/** Any roll from the sheet, or one that has fallen due, in either system. */
export function RollPanel({
  character,
  roll,
  RollOptions,
}: Props & Pick<SystemScreens<Character>, 'RollOptions'>): ReactElement {
  const { key, name, group } = roll;
  const [isDue, isAttack] = [group === 'due', group === 'attacks'];
  const { pick } = useSelection(character);
  const { chosen, choose, finish } = useChoices<RollRequest>(`${character.id} ${key}`, FOR_ONE_USE);
  const aim = useAim(character, isAttack ? WEAPONS : '');
  const dice = useTypedDice(`${character.id} ${key}`);
  const { only, targets, subject } = aim;
  const planFor = rulesOf(character)[isDue ? 'planDue' : 'planRoll'];
  const typed = { ...chosen, key, subject };
  const unaimed = planFor(character, typed);
  const request = targets.length > 0 ? { ...typed, ...targetNumbers(unaimed, aim) } : typed;
  const plan = request === typed ? unaimed : planFor(character, request);
  const { sum, rollUnder, asks, damage, swings, bonuses, refusal, warning } = plan;
  const [large, caption] = headline(plan, targets.length > 1);
  const onRoll = (): Promise<unknown> => {
    // A due roll's panel may have opened by itself. Picked, it stays to show how the roll fell.
    if (isDue) pick({ kind: 'due', id: key });
    return finish(() => aim.dispatch({ type: isDue ? 'rollDue' : 'roll', ...request, dice: dice.typed }));
  };
  const waveAway = async (): Promise<void> => {
    if (await dispatch(character.id, { type: 'waveAway', key })) pick(null);
  };
  return (
    <ActionPanel
      title={name}
      mark={!isDue && <FavouriteButton character={character} roll={roll} />}
      figure={large}
      caption={caption}
      outcome={
        <>
          <AimedResult character={character} cause={name} aim={aim} about={isDue ? '' : name} />
          {(refusal ?? warning) && <Notice tone={refusal ? 'info' : 'danger'}>{refusal ?? warning}</Notice>}
        </>
      }
      footer={
        <ActionForm label="Roll" dice={dice} refused={!!refusal} onAct={onRoll}>
          {!swings && !plan.automatic && <DiceInput label="Your dice" {...dice.box('main')} />}
        </ActionForm>
      }
    >
      {isAttack && <AimRow self={character} aim={aim} against={only && defenceOf(only, plan.attack)} />}
      {asks && targets.length === 0 && (
        <Stepper
          label={asks}
          value={chosen.dc ?? null}
          start={15}
          {...SIGNED_SCORE}
          onChange={(dc: number | null) => choose({ dc })}
        />
      )}
      {plan.hasRange && <DistanceStepper unit="yd" layout="inline" request={request} choose={choose} />}
      {bonuses && (
        <Choice
          label="Which attack"
          hideLabel
          value={chosen.swing ?? 0}
          options={bonuses.map((bonus, i) => [i, bonus] as const)}
          onChange={(swing) => choose({ swing })}
        />
      )}
      {RollOptions && <RollOptions request={request} choose={choose} />}
      {swings && <Swings swings={swings} aim={aim} dice={dice} />}
      {!swings && !plan.automatic && (
        <Ledger
          parts={sum.parts}
          base={rollUnder}
          total={
            rollUnder ? ['Roll against', figure(sum.total)] : ['Roll', plus(diceName(plan.dice), sum.total)]
          }
        />
      )}
      <Reminders lines={plan.reminders} />
      <Row compact>
        <Situations
          offered={plan.situational}
          value={chosen.situations}
          onChange={(situations) => choose({ situations })}
        />
        <Modifiers
          character={isDue ? null : character}
          rolls={damage || swings ? ATTACK : CHECK}
          value={chosen.modifiers ?? []}
          onChange={(modifiers) => choose({ modifiers })}
        />
        {isDue ? <Button onClick={waveAway}>Wave it away</Button> : <PinnedModifiers character={character} />}
      </Row>
      <AttackDice plan={plan} dice={dice} />
      <Description text={plan.notes} />
    </ActionPanel>
  );
}
