import type { GurpsSheet } from '~/rules/gurps/schema';
import { ledger, refundTalent, wastedTalent } from './ledger';
import { TALENT_CAP } from './numbers';
import { pointsWords } from './words';

/** What `refundTalent` would do, or null if no Talent is wasted. */
export function refundOffer(sheet: GurpsSheet): string | null {
  const wasted = wastedTalent(sheet).total;
  if (wasted === 0) return null;
  const after = refundTalent(sheet);
  const freed = ledger(after).left - ledger(sheet).left;
  const gains = [
    after.aptitude > sheet.aptitude && `raises Psionic Aptitude to ${after.aptitude}`,
    freed > 0 && `frees ${pointsWords(freed)}${after.aptitude < TALENT_CAP ? ' toward more Aptitude' : ''}`,
  ].filter(Boolean);
  return `${pointsWords(wasted)} in Talent give nothing. Moving them ${gains.join(' and ')}, and lowers no skill.`;
}
