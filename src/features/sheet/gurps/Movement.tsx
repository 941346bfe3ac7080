import { round } from 'es-toolkit';
import type { ReactElement } from 'react';
import { DecimalField, Line, Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { signed } from '~/rules/common/words';
import { basicDodge, basicLift, basicMove, basicSpeed } from '~/rules/gurps/body/movement';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { Card } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { setNumber } from '../revise';
import type { PartProps } from './props';

const FIGURES = {
  speed: { label: 'Basic Speed', of: (sheet: GurpsSheet) => basicSpeed(sheet).total },
  move: { label: 'Move', of: (sheet: GurpsSheet) => basicMove(sheet).total },
  dodge: { label: 'Dodge', of: (sheet: GurpsSheet) => basicDodge(sheet).total },
  lift: { label: 'Basic Lift (lb)', of: basicLift },
};

/** The player types the figure that they want, and the sheet keeps how far that is from the usual one. */
export function Movement({ sheet, revise }: PartProps): ReactElement {
  const bound = (key: keyof typeof FIGURES) => {
    const { label, of } = FIGURES[key];
    const adjusted = (now: GurpsSheet, by: number): GurpsSheet => ({
      ...now,
      adjustments: { ...now.adjustments, [key]: by },
    });
    return {
      label,
      value: round(of(sheet), 2),
      onChange: (n: number) =>
        setNumber(revise, label, n, (now) => adjusted(now, round(n - of(adjusted(now, 0)), 2))),
    };
  };
  const note = (by: number): string => (by === 0 ? 'With no load' : `Adjusted ${signed(by)}`);
  return (
    <Card title="Defence and movement">
      <Tiles>
        {(['dodge', 'move'] as const).map((key) => (
          <Stepper
            key={key}
            layout="tile"
            note={note(sheet.adjustments[key])}
            max={LIMITS.score}
            {...bound(key)}
          />
        ))}
        <Stepper
          layout="tile"
          label="DR"
          note="Before traits and gear"
          max={LIMITS.amount}
          value={sheet.dr}
          onChange={(dr: number) => setNumber(revise, 'DR', dr, (now) => ({ ...now, dr }))}
        />
      </Tiles>
      <Line>
        <DecimalField max={LIMITS.score} {...bound('speed')} />
        <DecimalField max={LIMITS.amount} {...bound('lift')} />
      </Line>
      <p className="muted small">
        These follow your attributes. In play, traits add to them, and load and wounds lower Dodge and Move.
      </p>
    </Card>
  );
}
