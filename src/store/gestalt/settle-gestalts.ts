import type { Character } from '~/rules/character';
import { isDown } from '~/rules/common/effects/conditions';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { rulesOf } from '~/rules/systems';
import type { Draft } from '~/store/engine/draft';
import { useStore } from '~/store/store';
import { mendGestalts } from './run-gestalt';

const mayUnsettle = (before: Character | undefined, after: GurpsCharacter): boolean =>
  after.play.kept.some((kept) => kept.gestaltId) ||
  after.play.crippled.length > 0 ||
  after.binnedAt !== null ||
  after.sheet !== before?.sheet ||
  rulesOf(after).conditions(after).some(isDown);

/**
 * Ends each raised level that the draft's changes leave with no gestalt behind it. Every write ends with this, and
 * almost every tap is spared the gestalts.
 */
export async function settleGestalts(draft: Draft): Promise<void> {
  const touched: GurpsCharacter[] = [];
  const changed: GurpsCharacter[] = [];
  for (const { table, before, after } of await draft.changes()) {
    const character = table === 'characters' ? (after as Character | undefined) : undefined;
    if (character?.system !== 'gurps') continue;
    touched.push(character);
    if (mayUnsettle(before as Character | undefined, character)) changed.push(character);
  }
  const mayShare = useStore.getState().lists.link?.[0]?.role === 'player';
  if ((mayShare ? touched : changed).length > 0) await mendGestalts(draft, touched, changed);
}
