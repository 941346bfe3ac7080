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
import type { ListedRoll, RollPlan, RollRequest } from '~/rules/common/rolls/checks';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { figure, plus } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { IconButton } from '~/ui/Button';
import type { Option } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';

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

type Props = { character: Character; roll: ListedRoll };

/** Any roll from the sheet, in either system. */
export function RollPanel({ character, roll }: Props): ReactElement {
  const { key, name, group } = roll;
  const isAttack = group === 'attacks';
  const { chosen, choose, finish } = useChoices<RollRequest>(`${character.id} ${key}`, FOR_ONE_USE);
  const aim = useAim(character, isAttack ? name : '');
  const dice = useTypedDice();
  const { only, targets, subject } = aim;
  const dc = targets.length === 0 ? chosen.dc : only && rulesOf(only).defences(only)[0]?.sum.total;
  const request = { ...chosen, key, dc, subject };
  const plan = rulesOf(character).planRoll(character, request);
  const { sum, rollUnder, asks, damage, refusal, warning } = plan;
  const [large, caption] = headline(plan, targets.length > 1);
  const onRoll = (): Promise<unknown> =>
    finish(() => aim.dispatch({ type: 'roll', ...request, dice: dice.typed }));
  return (
    <ActionPanel
      title={name}
      mark={<FavouriteButton character={character} roll={roll} />}
      figure={large}
      caption={caption}
      outcome={
        <>
          <Result characterId={character.id} about={name} />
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
          character={character}
          rolls={damage ? ATTACK : CHECK}
          value={chosen.modifiers ?? []}
          onChange={(modifiers) => choose({ modifiers })}
        />
        <PinnedModifiers character={character} />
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
      {group !== 'defences' && <Description text={plan.roll.notes ?? plan.roll.detail} />}
    </ActionPanel>
  );
}
