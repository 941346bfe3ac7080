import type { Roll } from '~/rules/common/report';
import { figure, plus, signed } from '~/rules/common/words';

/** "14 + 4 = 18 against 15", or "9 against 14". */
export function rollSum({ natural, total, target, rollUnder }: Roll): string {
  const sum =
    rollUnder || (total === natural && target === null)
      ? figure(total)
      : `${plus(`${natural}`, total - natural)} = ${figure(total)}`;
  return target === null ? sum : `${sum} against ${figure(target)}`;
}

/** "3d6: 2, 5, 1 · Suggestion 16 · Darkness −2": the dice as they fell, and every modifier. */
export function rollParts({ dice, faces, dropped, natural, modifiers, rollUnder }: Roll): string {
  const typed = /d\d/.test(dice) ? `${dice}, real dice: ${natural}` : dice;
  return [
    faces.length > 0
      ? `${dice}: ${faces.join(', ')}${dropped ? `, dropping ${dropped.join(', ')}` : ''}`
      : typed,
    ...modifiers.map(
      ({ label, value }, i) => `${label} ${rollUnder && i === 0 ? figure(value) : signed(value)}`,
    ),
  ].join(' · ');
}
