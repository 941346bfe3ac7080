import { describe, expect, test } from 'vitest';
import { hasCorpus, isSetAside, judge, LAYOUTS, samplesOf } from './corpus';

const share = (verdicts) => verdicts.filter(({ right }) => right).length / verdicts.length;
const unmarked = (verdicts) => verdicts.filter(({ right, marked }) => !right && !marked);
const tally = (verdicts) =>
  `${verdicts.filter(({ right }) => right).length} of ${verdicts.length}, ${unmarked(verdicts).length} missed and not marked`;

describe.skipIf(!hasCorpus).each(LAYOUTS)('the blocks of %s that were set aside', (layout) => {
  test('have their figures and full attacks read, and every miss marked', () => {
    const judged = samplesOf(layout).filter(isSetAside).flatMap(judge);
    const figures = judged.map((one) => one.figures);
    const attacks = judged.flatMap((one) => one.attacks ?? []);
    console.info(layout, `figures ${tally(figures)}`, `full attacks ${tally(attacks)}`);
    expect(share(figures)).toBeGreaterThanOrEqual(0.99);
    if (layout !== '30-srd') expect(share(attacks)).toBeGreaterThanOrEqual(0.95);
    expect(unmarked([...figures, ...attacks])).toHaveLength(0);
  });
});
