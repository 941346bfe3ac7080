import { chunk, uniqBy } from 'es-toolkit';
import { cutAt, lastBracket } from '~/formats/brackets';
import { squeeze } from '~/formats/powers/columns';
import { readQualities, type TraitRow, traitRow, typeTrait } from '~/formats/statblock/fields/qualities';
import type { Skills } from '~/formats/statblock/fields/skills';
import { fieldsOf, valuesOf } from '~/formats/statblock/parts';
import type { Block } from '~/formats/statblock/split/blocks';
import { nameIn, notUnderstood, numberIn, type Read } from '~/formats/statblock/text';
import { LIMITS } from '~/rules/common/data/limits';
import { by, type Change, only } from '~/rules/common/effects/effects';

/** Bonuses that count only at times, as a trait that offers each beside its roll. */
export const bonusTraits = (name: string, changes: Change[]): TraitRow[] =>
  chunk(changes, LIMITS.changes).map((some) => traitRow(name, some));

/** A bracket after a skill holds its totals at other times: "Survival +5 (+7 following tracks)". */
export function skillBonuses({ asides }: Skills): Read<Change[]> {
  const read: Read<Change[]> = { value: [], doubts: [] };
  for (const { skill, words } of asides) {
    for (const aside of cutAt(words, /[,;] ?(?:and )?(?=[+-]\d)/g)) {
      const [, total = '', when] = /^([+-] ?\d{1,2}) (\D.{0,150})$/.exec(aside) ?? [];
      if (when && Math.abs(skill.bonus) < 100)
        read.value.push(only(when, by(numberIn(total) - skill.bonus, 'roll', skill.name)));
      else read.doubts.push(notUnderstood(aside));
    }
  }
  return read;
}

const NORMAL_DAMAGE =
  /^([^.]{1,100}?) deals? (?:normal|lethal) damage|takes? (?:normal|lethal) damage from ([^.]{1,150})\./i;

/** "Regeneration 5" and "Rend (2 claws, 1d6)" are described under "Regeneration" and "Rend". */
const subjectOf = (name: string): string => squeeze(name.split(/ [\d(+]/)[0] ?? '');

/** Paragraphs such as "Rend (Ex): …" are the notes of the quality that they name, or a trait of their own. */
function describe(rows: TraitRow[], block: Block): void {
  const bySubject = new Map(rows.toReversed().map((row) => [subjectOf(row.name), row]));
  for (const { label, value } of fieldsOf(block, 'ability', 'spells')) {
    const name = nameIn(lastBracket(label.replace(/\s+/g, ' '))[0]);
    const named = bySubject.get(subjectOf(name));
    const row = named && !named.notes ? named : traitRow(name);
    if (row !== named) rows.push(row);
    row.notes = value.slice(0, LIMITS.text);
    const kinds = NORMAL_DAMAGE.exec(value)?.slice(1).find(Boolean)?.toLowerCase();
    for (const change of row.changes ?? []) if (kinds && change.to === 'regeneration') change.which ||= kinds;
  }
}

/** A block's type and subtypes, its feats and qualities, and the paragraphs that describe them. */
export function traitsOf(block: Block, text: string): Read<TraitRow[]> {
  const { rows, unread, uncounted } = readQualities(text);
  const kind = valuesOf(block, 'kind').join(' ').toLowerCase();
  const types = (
    kind.match(/(?<!augmented )\b(undead|construct|plant|ooze|elemental(?![^(]*\))|swarm|incorporeal)\b/g) ??
    []
  ).flatMap((type) => typeTrait(type) ?? []);
  // Where an AC lists a dodge bonus, it has the feat in it already.
  const hasDodged = /\+\d dodge(?! (vs|against))/i.test(valuesOf(block, 'ac').join());
  const own = rows.map((row) => (hasDodged && row.name === 'Dodge' ? traitRow(row.name) : row));
  const all = text.includes('“')
    ? [...types, ...own]
    : uniqBy([...types, ...own], (row) => JSON.stringify(row));
  describe(all, block);
  const isUnstoppable = all.some(({ changes }) =>
    changes?.some(({ to, which }) => to === 'regeneration' && !which),
  );
  return {
    value: all,
    doubts: [
      ...unread.map(notUnderstood),
      ...uncounted.map((name) => `“${name}” is kept as a note, and changes no number.`),
      ...(isUnstoppable
        ? [
            'It does not say what gets past its regeneration. Add that in brackets: “regeneration 5 (fire, acid)”.',
          ]
        : []),
    ],
  };
}
