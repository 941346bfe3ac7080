import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionForm } from '~/components/action/ActionForm';
import { ActionPanel, Description, SideRoll } from '~/components/action/ActionPanel';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { Modifiers, PinnedModifiers } from '~/components/action/Modifiers';
import { useChoices } from '~/components/action/useChoices';
import { defenceOf } from '~/components/aim/AimDialog';
import { AimRow } from '~/components/aim/AimRow';
import { Landing } from '~/components/aim/Landing';
import { useAim } from '~/components/aim/useAim';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { Ledger } from '~/components/report/Ledger';
import { Result } from '~/components/report/Result';
import type { Character } from '~/rules/character';
import { diceName } from '~/rules/common/dice/dice';
import { chance, percent } from '~/rules/common/dice/odds';
import type { RollGroup, RollPlan, RollRequest } from '~/rules/common/rolls/checks';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { figure, plus } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button, IconButton } from '~/ui/Button';
import type { Option } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useSelection } from './useSelection';

const CHECK: Option<RollName>[] = [['check', 'The roll']];
const ATTACK: Option<RollName>[] = [...CHECK, ['damage', 'The damage']];
const FOR_ONE_USE = ['modifiers'] as const;

function headline(
  { refusal, odds, needs, rollUnder, sum, dice, asks }: RollPlan,
  many: boolean,
): [string, string] {
  if (refusal) return ['–', 'cannot be rolled now'];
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

/** Any roll from the sheet, or one that has fallen due, in either system. */
export function RollPanel({ character, roll }: Props): ReactElement {
  const { key, name, group } = roll;
  const isDue = group === 'due';
  const { pick } = useSelection(character);
  const isAttack = group === 'attacks';
  const { chosen, choose, finish } = useChoices<RollRequest>(`${character.id} ${key}`, FOR_ONE_USE);
  const aim = useAim(character, isAttack ? name : '');
  const dice = useTypedDice();
  const { only, targets, subject } = aim;
  const dc = targets.length === 0 ? chosen.dc : only && rulesOf(only).defences(only)[0]?.sum.total;
  const request = { ...chosen, key, dc, subject };
  const plan = rulesOf(character)[isDue ? 'planDue' : 'planRoll'](character, request);
  const { sum, rollUnder, asks, damage, refusal, warning } = plan;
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
          <Result characterId={character.id} about={isDue ? '' : name} />
          <Landing character={character} cause={name} />
          {(refusal ?? warning) && <Notice tone={refusal ? 'info' : 'danger'}>{refusal ?? warning}</Notice>}
        </>
      }
      footer={
        <ActionForm label="Roll" dice={dice} refused={!!refusal} onAct={onRoll}>
          <DiceInput label="Your dice" {...dice.box('main')} />
        </ActionForm>
      }
    >
      {isAttack && <AimRow self={character} aim={aim} against={only && defenceOf(only)} />}
      {asks && targets.length === 0 && (
        <Stepper
          label={asks}
          value={chosen.dc ?? null}
          start={15}
          {...SIGNED_SCORE}
          onChange={(to: number | null) => choose({ dc: to })}
        />
      )}
      <Ledger
        parts={sum.parts}
        base={rollUnder}
        total={
          rollUnder ? ['Roll against', figure(sum.total)] : ['Roll', plus(diceName(plan.dice), sum.total)]
        }
      />
      <Row compact>
        <Modifiers
          character={isDue ? null : character}
          rolls={damage ? ATTACK : CHECK}
          value={chosen.modifiers ?? []}
          onChange={(modifiers) => choose({ modifiers })}
        />
        {isDue ? <Button onClick={waveAway}>Wave it away</Button> : <PinnedModifiers character={character} />}
      </Row>
      {damage && (
        <SideRoll box={<DiceInput label="Damage dice" placeholder="Dice total" {...dice.box('damage')} />}>
          Damage <b>{damage}</b>
        </SideRoll>
      )}
      {damage && !rollUnder && (
        <SideRoll box={<DiceInput label="Confirming dice" placeholder="Your d20" {...dice.box('confirm')} />}>
          <span className="muted small">Second roll, if it threatens a critical hit</span>
        </SideRoll>
      )}
      <Description text={plan.notes} />
    </ActionPanel>
  );
}
