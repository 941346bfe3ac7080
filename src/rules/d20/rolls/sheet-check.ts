import type { RollRequest } from '~/rules/common/rolls/checks';
import { checkModifiers } from '~/rules/common/rolls/checks';
import { namedModifiers } from '~/rules/common/rolls/modifiers';
import type { D20Character } from '~/rules/d20/schema';
import type { Check } from './check-odds';
import { plainCheck } from './check-odds';
import type { SheetRoll } from './sheet-rolls';
import { bonusFor } from './sheet-rolls';

/** One of the sheet's rolls as the request would have it made. */
export function checkFor(character: D20Character, roll: SheetRoll, request: RollRequest): Check {
  const named = [
    ...checkModifiers(roll.due ? [] : character.play.pinned, request),
    ...(roll.key === 'concentration' ? namedModifiers(character, request, 'concentration') : []),
  ];
  const bonus = bonusFor(character, roll, named, request.situations);
  return plainCheck(roll.attack ? 'ac' : roll.save ? 'save' : 'dc', bonus, request.dc ?? null);
}
