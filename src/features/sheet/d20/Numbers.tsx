import { memo, type ReactElement, useCallback } from 'react';
import { Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/limits';
import { type Ability, SAVES } from '~/rules/d20/power';
import { ABILITY_NAMES, SAVE_NAMES } from '~/rules/d20/words';
import { Card } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { setNumber } from '../revise';
import type { PartProps } from './props';
import { Scores } from './Scores';
import { ThresholdModifiers } from './ThresholdModifiers';

const COUNT = { max: LIMITS.score };
const BONUS = { min: -LIMITS.score, max: LIMITS.score };

const LEVELS = [
  ['classLevel', 'Class level', COUNT],
  ['characterLevel', 'Character level', COUNT],
  ['bonusRanks', 'Bonus Ranks', COUNT],
] as const;

const DEFENCES = [
  ['hitPoints', 'Hit points', { max: LIMITS.amount }],
  ['ac', 'AC', BONUS],
  ['concentration', 'Concentration', BONUS],
  ['initiative', 'Initiative', BONUS],
] as const;

export const Numbers = memo(function Numbers({ sheet, revise }: PartProps): ReactElement {
  const onScore = useCallback(
    (ability: Ability, n: number) =>
      setNumber(revise, ABILITY_NAMES[ability], n, (now) => ({
        ...now,
        scores: { ...now.scores, [ability]: n },
      })),
    [revise],
  );
  const tile = ([key, label, bounds]: (typeof LEVELS | typeof DEFENCES)[number]): ReactElement => (
    <Stepper
      key={key}
      layout="tile"
      label={label}
      {...bounds}
      value={sheet[key]}
      onChange={(n: number) => setNumber(revise, label, n, (now) => ({ ...now, [key]: n }))}
    />
  );
  return (
    <>
      <Card title="Ability scores">
        <Scores scores={sheet.scores} onChange={onScore} />
      </Card>
      <Card title="Levels">
        <Tiles>{LEVELS.map(tile)}</Tiles>
      </Card>
      <Card title="Defences and saves">
        <Tiles>
          {DEFENCES.map(tile)}
          {SAVES.map((save) => (
            <Stepper
              key={save}
              layout="tile"
              label={SAVE_NAMES[save]}
              {...BONUS}
              value={sheet.saves[save]}
              onChange={(n: number) =>
                setNumber(revise, SAVE_NAMES[save], n, (now) => ({
                  ...now,
                  saves: { ...now.saves, [save]: n },
                }))
              }
            />
          ))}
        </Tiles>
      </Card>
      <ThresholdModifiers sheet={sheet} revise={revise} />
    </>
  );
});
