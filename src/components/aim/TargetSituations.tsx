import { uniqBy, without, xor } from 'es-toolkit';
import type { ReactElement } from 'react';
import { Situations } from '~/components/action/Situations';
import { labelOfSituation } from '~/rules/common/rolls/modifiers';
import { Row } from '~/ui/Layout';
import type { LandingLine } from './useLandings';

const offers = ({ plan }: LandingLine, label: string): boolean =>
  plan.situations.some((one) => labelOfSituation(one) === label);

/** One chip for each situation of the `lines` that land on a target. A tap sets it on them all. */
export function TargetSituations({ lines }: { lines: LandingLine[] }): ReactElement | false {
  const offered = uniqBy(
    lines.flatMap(({ plan }) => plan.situations),
    labelOfSituation,
  );
  const on = offered
    .map(labelOfSituation)
    .filter((label) =>
      lines.every((line) => line.answer.situations?.includes(label) || !offers(line, label)),
    );
  const onChange = (wanted: string[]): void => {
    const [label = ''] = xor(on, wanted);
    for (const { answer, onAnswer } of lines) {
      const others = without(answer.situations ?? [], label);
      onAnswer({ situations: wanted.includes(label) ? [...others, label] : others });
    }
  };
  return (
    offered.length > 0 && (
      <Row compact>
        <Situations offered={offered} value={on} onChange={onChange} />
      </Row>
    )
  );
}
