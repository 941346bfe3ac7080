import * as v from 'valibot';
import { stockTrait, takeTrait } from '~/content/stock-traits';
import { usualBasisOf } from '~/content/usual-gurps-skills';
import { cutAt, lastBracket } from '~/formats/brackets';
import { LIMITS } from '~/rules/common/data/limits';
import { damageProblem } from '~/rules/common/dice/parse-formula';
import { sameName } from '~/rules/common/words';
import { type GurpsAttack, GurpsTrait, type OtherSkill } from '~/rules/gurps/schema';
import { basisOf } from '~/rules/gurps/sheet/other-skills';
import { type Line, readEach, type Said } from './line';

/** The text without its "[10]", and those points. */
function withoutPoints(item: string): [rest: string, points: number | undefined] {
  const found = / ?\[([+-]?\d{1,6})\*?\]/.exec(item);
  return found ? [item.replace(found[0], '').trim(), Number(found[1]) + 0] : [item, undefined];
}

/** "(A) DX+1", as templates print it, or "DX/A". */
const BASIS =
  / (?:\((E|A|H|VH)\) (ST|DX|IQ|HT|Will|Per)(?:[+-]\d{1,2}(?= ?-))?|\(?(ST|DX|IQ|HT|Will|Per)\/(E|A|H|VH)\b\)?)/i;

/** A figure left in a name means that the item has some other shape. */
const isName = (text: string): boolean =>
  text !== '' && text.length <= LIMITS.name && !/[[\]]|[-+ ]\d+$/.test(text);

function skillIn(item: string): Said<OtherSkill> | undefined {
  const [rest, points] = withoutPoints(item.replace(/[+-]\d{1,2}(?= \[\d+\])(?<=\) \w+[+-]\d+)/, ''));
  const written = BASIS.exec(rest);
  const bare = rest.replace(BASIS, '');
  const [, name = bare, level] = /^(.*?) ?[-: ] ?(\d{1,2})$/.exec(bare) ?? [];
  if (!isName(name)) return undefined;
  const kind = written && `${written[2] ?? written[3]}/${written[1] ?? written[4]}`;
  const basis = kind
    ? basisOf({ id: '', name: kind, notes: '', level: null, points: 0 })
    : usualBasisOf(name);
  return { name, ...basis, ...(points !== undefined && { points }), ...(level && { level: Number(level) }) };
}

/** "Stealth-12, Guns (Pistol)-13 [4], Climbing (A) DX+1 [4]-13". */
export const readGurpsSkills = (text: string): Line<OtherSkill> => readEach(text, skillIn);

const SELF_CONTROL = / ?\((?:CR:? ?)?(6|9|12|15)\)/i;

function traitIn(item: string): Said<GurpsTrait> | undefined {
  const [rest, points] = withoutPoints(item);
  const selfControl = SELF_CONTROL.exec(rest)?.[1];
  const bare = rest.replace(SELF_CONTROL, '');
  const [, name = bare, typedLevel] = /^(.*\D) (\d{1,3})$/.exec(bare) ?? [];
  const level = typedLevel === undefined ? undefined : Number(typedLevel);
  const [kind, remark = ''] = lastBracket(name);
  const [, cause, times] = /^(.*?)[,;]? ?[x×](\d)$/.exec(remark) ?? [];
  // Any other remark may limit a trait, as in "Damage Resistance (Limited, Fire)", so only the whole name counts.
  const stock = stockTrait('gurps', cause ? kind : name);
  const taken = stock && !stock.asks === !cause && takeTrait(stock, times ? Number(times) : level, cause);
  const row = {
    ...(taken || { level: level ?? null, notes: '', points: 0 }),
    name: cause || !stock ? name : stock.name,
    ...(cause && { level: null }),
    ...(points !== undefined && { points }),
    ...(selfControl && { selfControl: Number(selfControl) }),
  };
  return name !== '' && !/[[\]]/.test(name) && v.is(GurpsTrait, { ...row, id: 'any' }) ? row : undefined;
}

/** "High Pain Threshold [10], Hard to Kill 2, Bad Temper (12) [-10]". A stock trait brings its changes. */
export const readGurpsTraits = (text: string): Line<GurpsTrait> => readEach(text, traitIn);

const ATTACK = /^(.*?) ?(?:\((\d{1,2})\):? ?(.*)|-(\d{1,2})(?: ?\((.*)\)|:? (.*))?)$/;

function attackIn(item: string, skills: readonly OtherSkill[]): Said<GurpsAttack> | undefined {
  const [, name = item, ...found] = ATTACK.exec(item) ?? [];
  const [level, said = ''] = found.filter(Boolean);
  if (!isName(name)) return undefined;
  if (!level) return { name, skillId: skills.find((skill) => sameName(skill.name, name))?.id ?? null };
  const row: Said<GurpsAttack> = { name, level: Number(level) };
  const notes: string[] = [];
  for (const part of cutAt(said, /[,;]|\. /g)) {
    const [, guard, figure] = /^(parry|block):? (\d{1,2})[UF]?$/i.exec(part) ?? [];
    if (guard) row[guard.toLowerCase() as 'parry' | 'block'] = Number(figure);
    else if (!row.damage && /^\d+d/.test(part) && part.length <= LIMITS.name && !damageProblem(part))
      row.damage = part;
    else notes.push(part);
  }
  return { ...row, notes: notes.join(', '), ranged: /\b(ranged?|acc)\b/i.test(said) };
}

/** "Broadsword-14 (2d+1 cut, Parry 10), Bite (12): 1d-1 cut". A bare name is rolled against its namesake among `skills`. */
export const readGurpsAttacks = (text: string, skills: readonly OtherSkill[]): Line<GurpsAttack> =>
  readEach(text, (item) => attackIn(item, skills));
