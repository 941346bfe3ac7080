import { xor } from 'es-toolkit';
import type { ReactElement } from 'react';
import { Tiles } from '~/components/editors/fields';
import { STARTER_POWERS } from '~/content/starter-powers';
import { LIMITS } from '~/rules/common/data/limits';
import { withChanges } from '~/rules/common/data/rows';
import { counted, signed } from '~/rules/common/words';
import type { PowerDefinition } from '~/rules/d20/psi/power';
import type { D20Sheet } from '~/rules/d20/schema';
import { abilityPart, buildWarnings, rankBudget, threshold } from '~/rules/d20/sheet/numbers';
import { type D20Numbers, quickD20Character } from '~/rules/d20/sheet/quick';
import { withinRanks } from '~/rules/d20/sheet/revise';
import { newCreationStamp, newId } from '~/store/engine/random';
import { Button } from '~/ui/Button';
import { Card, Grid } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { Defences } from '../d20/Numbers';
import { PowerOffer, STARTER_CREDIT } from '../d20/PowerOffer';
import { RollLists } from '../d20/RollLists';
import { Scores, scoreChange } from '../d20/Scores';
import { GearList } from '../GearList';
import type { FieldsProps, Form } from './form';
import { Warnings } from './Warnings';

/** A starter power named in `taken` counts for as long as the Ranks reach it. */
type PsionistDraft = Omit<D20Numbers, 'powers'> &
  Pick<D20Sheet, 'absentScores'> & { taken: readonly string[] };

const offeredTo = ({ ranks = {} }: Pick<D20Numbers, 'ranks'>): PowerDefinition[] =>
  withinRanks(
    { disciplines: Object.entries(ranks).map(([name, ranks]) => ({ name, ranks })) },
    STARTER_POWERS,
  );

function NewPsionist({
  character: { sheet },
  draft,
  set,
  revise,
}: FieldsProps<'d20', PsionistDraft>): ReactElement {
  const { taken } = draft;
  const { left } = rankBudget(sheet);
  const offered = offeredTo(draft);
  const takesAny = sheet.powers.length > 0;
  return (
    <>
      <Card title="Ability scores">
        <Scores
          sheet={sheet}
          onChange={(ability, score) => set(scoreChange({ scores: {}, ...draft }, ability, score))}
        />
      </Card>
      <Card title="Level and Ranks">
        <Tiles>
          <Stepper
            layout="tile"
            label="Level"
            note={left < 0 ? `${counted(-left, 'Rank')} over` : `${counted(left, 'Rank')} to spend`}
            max={LIMITS.score}
            value={draft.level}
            onChange={(level: number) => set({ level })}
          />
          {sheet.disciplines.map(({ name, ranks, keyAbility }) => {
            const key = abilityPart(sheet, keyAbility);
            return (
              <Stepper
                key={name}
                layout="tile"
                label={name}
                note={`${key.label} ${signed(key.value)}`}
                max={LIMITS.score}
                value={ranks}
                onChange={(n: number) => set({ ranks: { ...draft.ranks, [name]: n } })}
              />
            );
          })}
        </Tiles>
        <Warnings warnings={buildWarnings(sheet)} />
      </Card>
      <Card
        title="Starter powers"
        actions={
          offered.length > 0 && (
            <Button onClick={() => set({ taken: takesAny ? [] : offered.map(({ name }) => name) })}>
              {takesAny ? 'Take none' : 'Take all'}
            </Button>
          )
        }
      >
        <p className="muted small">
          {STARTER_CREDIT}{' '}
          {offered.length > 0 ? 'Tap one to take it or leave it.' : 'Put a Rank in a discipline to see some.'}
        </p>
        <Grid min={320}>
          {offered.map((power) => (
            <PowerOffer
              key={power.name}
              power={power}
              taken={taken.includes(power.name)}
              onClick={() => set({ taken: xor(taken, [power.name]) })}
            />
          ))}
        </Grid>
      </Card>
      <Defences
        sheet={sheet}
        revise={revise}
        note="These are estimates from your level and scores, until you change them."
      />
      <RollLists sheet={sheet} revise={revise} />
      <GearList system="d20" gear={sheet.gear} revise={revise} />
    </>
  );
}

export const d20Form: Form<'d20', PsionistDraft> = {
  blank: { level: 1, taken: [] },
  build(name, { taken, absentScores, ...numbers }, rulings) {
    const powers = offeredTo(numbers).filter((power) => taken.includes(power.name));
    const character = quickD20Character(name, { ...numbers, powers }, newCreationStamp(), rulings.d20, newId);
    return { ...character, sheet: withChanges(character.sheet, { absentScores }) };
  },
  summary: (character) => `Threshold ${threshold(character).total}`,
  Fields: NewPsionist,
};
