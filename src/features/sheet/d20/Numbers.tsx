import { memo, type ReactElement, useCallback } from 'react';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { type Ability, SAVES } from '~/rules/d20/psi/power';
import { ABILITY_NAMES, SAVE_NAMES } from '~/rules/d20/sheet/words';
import { Card } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { setNumber } from '../revise';
import type { PartProps } from './props';
import { Scores } from './Scores';
import { ThresholdModifiers } from './ThresholdModifiers';

const COUNT = { max: LIMITS.score };

const TILES = {
  classLevel: { label: 'Class level', ...COUNT },
  characterLevel: { label: 'Character level', ...COUNT },
  bonusRanks: { label: 'Bonus Ranks', ...COUNT },
  hitPoints: { label: 'Hit points', max: LIMITS.amount },
  ac: { label: 'AC', ...SIGNED_SCORE },
  initiative: { label: 'Initiative', ...SIGNED_SCORE },
  concentration: { label: 'Concentration', ...SIGNED_SCORE },
};

const tiles = ({ sheet, revise }: PartProps, keys: (keyof typeof TILES)[]): ReactElement[] =>
  keys.map((key) => (
    <Stepper
      key={key}
      layout="tile"
      {...TILES[key]}
      value={sheet[key]}
      onChange={(n: number) => setNumber(revise, TILES[key].label, n, (now) => ({ ...now, [key]: n }))}
    />
  ));

export function Defences({ note, ...props }: PartProps & { note?: string }): ReactElement {
  const { sheet, revise } = props;
  return (
    <Card title="Defences and saves">
      <Tiles>
        {tiles(props, ['hitPoints', 'ac', 'initiative'])}
        {SAVES.map((save) => (
          <Stepper
            key={save}
            layout="tile"
            label={SAVE_NAMES[save]}
            {...SIGNED_SCORE}
            value={sheet.saves[save]}
            onChange={(n: number) =>
              setNumber(revise, SAVE_NAMES[save], n, (now) => ({
                ...now,
                saves: { ...now.saves, [save]: n },
              }))
            }
          />
        ))}
        {tiles(props, ['concentration'])}
      </Tiles>
      {note && <p className="muted small">{note}</p>}
    </Card>
  );
}

export const Numbers = memo(function Numbers(props: PartProps): ReactElement {
  const { sheet, revise } = props;
  const onScore = useCallback(
    (ability: Ability, n: number) =>
      setNumber(revise, ABILITY_NAMES[ability], n, (now) => ({
        ...now,
        scores: { ...now.scores, [ability]: n },
      })),
    [revise],
  );
  return (
    <>
      <Card title="Ability scores">
        <Scores scores={sheet.scores} onChange={onScore} />
      </Card>
      <Card title="Levels">
        <Tiles>{tiles(props, ['classLevel', 'characterLevel', 'bonusRanks'])}</Tiles>
      </Card>
      <Defences {...props} />
      <ThresholdModifiers {...props} />
    </>
  );
});
