import { leadingFormula } from '~/rules/common/dice/parse-formula';
import { type Ability, ATTRIBUTE_NAMES, SKILL_ATTRIBUTES } from '~/rules/gurps/psi/ability';
import { shortName } from './fields';
import type { Line } from './lines';
import { objectOf, textOf } from './row';
import { weaponsOf } from './weapons';

type Rows = Pick<Line, 'row' | 'parts'>;

const SCORE =
  /(?:(?:the|their|his|her|its|a) )?(?:\w+['’]s )?(ST|DX|IQ|HT|[Ww]ill|Per)(?:ception)?\b ?([-+−]\d{1,2})?/
    .source;

/** The ways in which sheets say it, the surest first. */
const RESISTANCE_PHRASES = [
  `\\b[Rr]esist(?:ed|s)?(?: it)? (?:by|with) ${SCORE}`,
  `\\bResistible,? \\(?${SCORE}`,
  `[Cc]ontest[^.]{0,60} (?:vs\\.?|versus|against) ${SCORE}`,
  `[Cc]ontest of ${SCORE}`,
  `\\bBased on ${SCORE}(?![^\\n]*[Oo]wn [Rr]oll)`,
].map((phrase) => new RegExp(phrase));

/** What resists an ability, where its notes or modifiers say. */
export function resistanceIn({ row, parts }: Rows): string | undefined {
  const text = [row, ...parts]
    .flatMap((one) => [
      one.notes,
      ...weaponsOf(one).map((weapon) => textOf(weapon.usage_notes)),
      ...one.modifiers.flatMap(({ on, name, notes }) => (on ? `${name} ${notes}` : [])),
    ])
    .join('\n');
  const [, score, change = ''] = RESISTANCE_PHRASES.map((phrase) => phrase.exec(text)).find(Boolean) ?? [];
  const attribute = SKILL_ATTRIBUTES.find((key) => key === score?.toLowerCase());
  return attribute && ATTRIBUTE_NAMES[attribute] + change;
}

/** The damage of an ability's first weapon that has any. A library writes it as "1d-1 per level pi". */
export function damageIn({ row, parts }: Rows): Pick<Ability, 'damage'> {
  for (const weapon of [row, ...parts].flatMap(weaponsOf)) {
    const text = textOf(objectOf(weapon.calc).damage);
    const [, each, rest = ''] = /^(\d*d(?:[-+]\d+)?|\d+) per level\b(.*)$/.exec(text) ?? [];
    const formula = shortName(
      each ? each + rest.replace(/\s+/g, ' ').replace(' (', '(').replace('/level', '') : text,
    );
    if (!formula.includes('per level') && leadingFormula(formula))
      return { damage: { formula, perLevel: Boolean(each) } };
  }
  return {};
}
