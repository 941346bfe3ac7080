import { memo, type ReactElement } from 'react';
import { SIGNED_SCORE } from '~/components/editors/editor';
import { Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { withChanges } from '~/rules/common/data/rows';
import { flatFootedAcOf, touchAcOf } from '~/rules/d20/body/armour-class';
import { type Ability, SAVES } from '~/rules/d20/psi/power';
import { ABILITY_NAMES, SAVE_NAMES } from '~/rules/d20/sheet/words';
import { Card } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { setNumber } from '../revise';
import type { PartProps } from './props';
import { Scores, scoreChange } from './Scores';
import { ThresholdModifiers } from './ThresholdModifiers';
import { Wealth } from './Wealth';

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

const OTHER_ACS = [
  { key: 'touchAc', label: 'Touch AC', of: touchAcOf },
  { key: 'flatFootedAc', label: 'Flat-footed AC', of: flatFootedAcOf },
] as const;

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
        {tiles(props, ['ac'])}
        {OTHER_ACS.map(({ key, label, of }) => (
          <Stepper
            key={key}
            layout="tile"
            label={label}
            note={sheet[key] === undefined ? 'Estimated' : undefined}
            {...SIGNED_SCORE}
            start={of(sheet)}
            placeholder={of(sheet)}
            value={sheet[key] ?? null}
            onChange={(n: number | null) =>
              setNumber(revise, label, n, (now) => withChanges(now, { [key]: n ?? undefined }))
            }
          />
        ))}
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
        {tiles(props, ['hitPoints', 'initiative', 'concentration'])}
      </Tiles>
      {note && <p className="muted small">{note}</p>}
    </Card>
  );
}

export const Numbers = memo(function Numbers(props: PartProps): ReactElement {
  const { sheet, revise } = props;
  const onScore = (ability: Ability, n: number | null): unknown =>
    setNumber(revise, ABILITY_NAMES[ability], n, (now) => withChanges(now, scoreChange(now, ability, n)));
  return (
    <>
      <Card title="Ability scores">
        <Scores sheet={sheet} onChange={onScore} />
      </Card>
      <Card title="Levels">
        <Tiles>{tiles(props, ['classLevel', 'characterLevel', 'bonusRanks'])}</Tiles>
      </Card>
      <Defences {...props} />
      <ThresholdModifiers {...props} />
      <Wealth {...props} />
    </>
  );
});
