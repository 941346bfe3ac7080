import { describe, expect, test } from 'vitest';
import { hasCorpus, judge, LAYOUTS, samplesOf } from './corpus';

const share = (verdicts) => verdicts.filter(({ right }) => right).length / verdicts.length;
const unmarked = (verdicts) => verdicts.filter(({ right, marked }) => !right && !marked);
const tally = (verdicts) =>
  `${verdicts.filter(({ right }) => right).length} of ${verdicts.length}, ${unmarked(verdicts).length} missed and not marked`;

describe.skipIf(!hasCorpus).each(LAYOUTS)('the published blocks of %s', (layout) => {
  test('have their figures and full attacks read, and every miss marked', () => {
    const judged = samplesOf(layout).flatMap(judge);
    const figures = judged.map((one) => one.figures);
    const attacks = judged.flatMap((one) => one.attacks ?? []);
    console.info(layout, `figures ${tally(figures)}`, `full attacks ${tally(attacks)}`);
    expect(share(figures)).toBeGreaterThanOrEqual(0.99);
    if (layout !== '30-srd') expect(share(attacks)).toBeGreaterThanOrEqual(0.95);
    expect(unmarked([...figures, ...attacks])).toHaveLength(0);
  });
});
