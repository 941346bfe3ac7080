import { isEqual } from 'es-toolkit';
import { keyAbilityOf } from '~/content/usual-skills';
import { outerText, quoted } from '~/formats/brackets';
import { writeCells } from '~/formats/powers/cells';
import { COLUMN_ORDER, COLUMNS } from '~/formats/powers/columns';
import { readAlternatives } from '~/formats/statblock/fields/attacks';
import { writeChanges } from '~/formats/statblock/fields/changes';
import { readGear } from '~/formats/statblock/fields/gear';
import { keyAbilityWords } from '~/formats/statblock/fields/key-ability';
import { readQualities, traitRow } from '~/formats/statblock/fields/qualities';
import { readSkills, type SkillRow } from '~/formats/statblock/fields/skills';
import { isSentence } from '~/formats/statblock/split/find-labels';
import { isNothing } from '~/formats/statblock/text';
import type { Item } from '~/rules/common/body/gear';
import type { Trait } from '~/rules/common/body/traits';
import { signed } from '~/rules/common/words';
import { definePower, type PowerDefinition } from '~/rules/d20/psi/power';
import { bonusesLine, type D20Attack } from '~/rules/d20/rolls/attack';

// Each row is written as a book would print it, if that reads back the same, and otherwise with quotes and details.

const WORD = /^(?:[A-Za-zÀ-ÖØ-öø-ÿ\d'’+/-]+|ft\.|\([a-z\d+, -]+\))$/i;

/** In quotes, unless it is plain words after a capital, which cannot be taken for a sentence. */
export function literal(text: string): string {
  const words = text.split(/ (?![^()]*\))/);
  const isPlain =
    words.every((word) => WORD.test(word)) && /^[\p{Lu}\d+]/u.test(text) && !/ {2}|\. |,\)/.test(text);
  return isPlain && !isSentence(`${outerText(text)} and so on and so on`) && !isNothing(text)
    ? text
    : quoted(text);
}

export const detailed = (row: string, ...details: (string | false | undefined | null)[]): string =>
  details.some(Boolean) ? `${row} [${details.filter(Boolean).join('; ')}]` : row;

const firstThat = (readsBack: (text: string) => boolean, usual: string[], otherwise: string): string =>
  usual.find(readsBack) ?? otherwise;

export function skillWords({ name, bonus, ability }: SkillRow): string {
  const words = (called: string): string =>
    detailed(`${called} ${signed(bonus)}`, ability !== keyAbilityOf(name) && keyAbilityWords(ability));
  const readsBack = (text: string): boolean => isEqual(readSkills(text).rows, [{ name, bonus, ability }]);
  return firstThat(readsBack, [words(literal(name))], words(quoted(name)));
}

export function attackWords(attack: D20Attack, weapon: string | undefined, finesse: boolean): string {
  const { name, count = 1, damage, threat, multiplier, touch, ranged, automatic, ability } = attack;
  const critical = `${threat < 20 ? `/${threat}–20` : ''}${multiplier === 2 ? '' : `/×${multiplier}`}`;
  const words = (called: string, dice: string): string =>
    `${count > 1 ? `${count} ` : ''}${called} ${automatic ? 'automatic' : bonusesLine(attack)} ${ranged ? 'ranged' : 'melee'}${touch ? ' touch' : ''} (${dice || '—'}${critical})`;
  const isPlainDamage = /^[\w +-]*$/.test(damage) && !damage.includes('_');
  const names = [...(literal(name) === name ? [count > 1 ? `${name}s` : name] : []), quoted(name)];
  const usual = names.flatMap((called) =>
    isPlainDamage ? [words(called, damage), words(called, quoted(damage))] : words(called, quoted(damage)),
  );
  const read = (text: string) => readAlternatives(text, finesse);
  const readsBack = (text: string): boolean => {
    const { rows, unread } = read(text);
    const [row, ...others] = rows.flat();
    const isSame =
      row?.name === name && row.damage === damage && !!row.touch === !!touch && (row.count ?? 1) === count;
    return (
      isSame && row.threat === threat && row.multiplier === multiplier && others.length + unread.length === 0
    );
  };
  const text = firstThat(readsBack, usual, words(quoted(name), quoted(damage)));
  return detailed(
    text,
    read(text).rows[0]?.[0]?.ability !== ability && keyAbilityWords(ability),
    weapon !== undefined && `with ${quoted(weapon)}`,
  );
}

/** With `isLiteral`, nothing is left for the reader to make of its name. */
export function traitWords({ name, notes, changes = [] }: Trait, isLiteral: boolean): string {
  const readsBack = (text: string): boolean =>
    isEqual(readQualities(text).rows, [traitRow(name, changes, notes)]);
  const details = [changes.length > 0 && writeChanges(changes), notes && quoted(notes)];
  const aside = `${name} (${changes[0]?.which})`;
  const usual = [name, aside]
    .filter((text) => literal(text) === text)
    .concat(detailed(literal(name), ...details));
  return firstThat(readsBack, isLiteral ? [] : usual, detailed(quoted(name), ...details));
}

export function itemWords(item: Item, container: string | undefined): string {
  const { name, quantity, weight, carried, stowed, uses, notes, changes = [] } = item;
  const words = (called: string): string =>
    detailed(
      quantity === 1 ? called : `${called} ×${quantity}`,
      weight > 0 && `${weight} lb`,
      uses && `${uses.left} of ${uses.most} uses`,
      !carried && 'put down',
      stowed && 'stowed',
      container !== undefined && `in ${quoted(container)}`,
      changes.length > 0 && writeChanges(changes),
      notes && quoted(notes),
    );
  const readsBack = (text: string): boolean => {
    const [row, ...others] = readGear(text).rows;
    return row?.name === name && row.quantity === quantity && row.weight === weight && others.length === 0;
  };
  return firstThat(readsBack, [words(literal(name))], words(quoted(name)));
}

/** A power in full, under a spreadsheet's headings, so that it needs no library to be read. */
export function powerWords(power: PowerDefinition): string {
  const blank = writeCells(definePower({ name: '', discipline: '', drain: null, against: 'optional' }), null);
  const details = writeCells(power, null).map((cell, i) => {
    const column = COLUMN_ORDER[i] ?? 'name';
    const isLeftOut =
      column === 'name' || (cell === blank[i] && column !== 'discipline' && column !== 'rank');
    const isWords =
      column === 'onUser' ||
      column === 'onTarget' ||
      /^[\p{L}\d,+]+(?: [\p{L}\d,+]+)*$/u.test(`${cell}`.replace(/[^ -~]/g, '!'));
    return !isLeftOut && `${COLUMNS[column][0]}: ${isWords ? cell : quoted(`${cell}`)}`;
  });
  return detailed(literal(power.name), ...details);
}
