import { nameKey } from '~/rules/common/words';
import { POWERS } from '~/rules/gurps/sheet/build';
import type { GcsRow, Modifier } from './row';

/** Why a row is taken as psi. `power` is null when the sign does not say which. */
export type Sign = { power: string | null; why: string };

/** Stands in where a file says that something is psionic and no more. */
export const SOME_POWER = 'Psionics';

const BOOK_POWERS = [
  'Animal Telepathy',
  'Anti-Psi',
  'Astral Projection',
  'Biokinesis',
  'Dream Control',
  'ESP',
  'Psychometabolism',
];

/** The book's name for one of ours, and the branches that it files under a power. */
const OTHER_NAMES = {
  'psychic vampirism': 'Vampirism',
  'extrasensory perception': 'ESP',
  antipsi: 'Anti-Psi',
  pk: 'Psychokinesis',
  telekinesis: 'Psychokinesis',
  cyberpsi: 'Ergokinesis',
  electrokinesis: 'Ergokinesis',
  photokinesis: 'Ergokinesis',
  'remote senses': 'ESP',
};

const BY_NAME = new Map([
  ...[...POWERS.map(({ name }) => name), ...BOOK_POWERS].map((name) => [nameKey(name), name] as const),
  ...Object.entries(OTHER_NAMES),
]);

const BY_ADJECTIVE = new Map([
  ['telepathic', 'Telepathy'],
  ['psychokinetic', 'Psychokinesis'],
  ['telekinetic', 'Psychokinesis'],
  ['ergokinetic', 'Ergokinesis'],
]);

const BRANCH = /^(telekinesis|cyberpsi|electrokinesis|photokinesis|remote senses)$/i;
const PSIONIC = /\b(psi|psionics?|psychic)\b/i;
const FILLER =
  /\b(psi|psionics?|racial|powers?|abilit(y|ies)|advantages|traits|skills|perks|modifier|pm|source)\b|[^\p{L} -]/giu;
/** Sources of power that rule psi out. */
export const OTHER_SOURCE =
  /\b(magic|magical|mana|arcane|sorcery|divine|holy|unholy|druidic|nature|chi|spirit|super|cosmic power|biological|elemental|moral)\b/i;

export const powerNamed = (name: string): string | undefined => BY_NAME.get(nameKey(name));

/** "Telepathy Abilities", "Psionics: ESP" and "Power Modifier (Telepathic)" name a power and nothing else. */
function powerMeant(text: string): string | undefined {
  const core = nameKey(
    text
      .replace(/anti-psi/i, 'antipsi')
      .replace(FILLER, ' ')
      .replace(/(^|\s)-+(?=\s|$)/g, ' '),
  );
  // Vampirism by itself is far more often the undead kind.
  if (core === 'vampirism' && !PSIONIC.test(text)) return undefined;
  return powerNamed(core) ?? BY_ADJECTIVE.get(core);
}

const meansAnyPsi = (text: string): boolean =>
  PSIONIC.test(text) && /^(psychic)?$/i.test(text.replace(FILLER, '').trim());

/** The power that an ability's own name points to, as "Ergokinetic Shield" does. */
export function powerHinted(name: string): string | undefined {
  const [first = ''] = nameKey(name).split(' ');
  return BY_ADJECTIVE.get(first) ?? powerNamed(first);
}

/** A power's own tag outranks a branch's, which the library sometimes gets wrong. */
function powerAmong(tags: string[]): string | undefined {
  const tag = tags.find((name) => powerNamed(name) && !BRANCH.test(name)) ?? tags.find(powerNamed);
  return tag && powerNamed(tag);
}

export function tagSign({ tags }: GcsRow): Sign | undefined {
  const skillTags = tags.flatMap((tag) => /^PsionicSkill: ?(.+)/i.exec(tag)?.[1] ?? []);
  const skillPower = powerAmong(skillTags) ?? powerAmong(tags) ?? skillTags[0];
  if (skillTags.length > 0 && skillPower)
    return { power: skillPower, why: `Tagged as a ${skillPower} skill` };
  if (!tags.some((tag) => /^psi(onics?)?$/i.test(tag))) return undefined;
  const power = powerAmong(tags) ?? null;
  return { power, why: power ? `Tagged Psionics and ${power}` : 'Tagged Psionics' };
}

export const isNamedForPsi = (name: string): boolean => Boolean(powerMeant(name)) || meansAnyPsi(name);

export function containerSign(container: GcsRow): Sign | undefined {
  const why = `Inside “${container.name}”`;
  const named = powerMeant(container.name);
  if (named) return { power: named, why };
  const tagged = powerAmong(container.tags);
  if (tagged) return { power: tagged, why: `In a container tagged ${tagged}` };
  return meansAnyPsi(container.name) || tagSign(container) ? { power: null, why } : undefined;
}

const isPowerModifier = ({ name }: Modifier): boolean => /^(power modifier|pm)\b/i.test(name);

/** A power modifier never adds to the cost: "Psionics" at 10 points is what a trait detects or resists. */
const limitations = (row: GcsRow): Modifier[] =>
  row.modifiers.filter(({ on, flat, percent }) => on && flat === 0 && percent <= 0);

export function modifierSign(row: GcsRow): Sign | undefined {
  const signs = limitations(row).flatMap((modifier): Sign[] => {
    const text = isPowerModifier(modifier) ? `${modifier.name} ${modifier.notes}`.trim() : modifier.name;
    const power = powerMeant(text) ?? null;
    return power || meansAnyPsi(text) ? [{ power, why: `Has the modifier “${text}”` }] : [];
  });
  return strongest(signs);
}

export const hasOtherSource = (row: GcsRow): boolean =>
  limitations(row).some((modifier) =>
    isPowerModifier(modifier)
      ? OTHER_SOURCE.test(`${modifier.name} ${modifier.notes}`)
      : OTHER_SOURCE.exec(modifier.name)?.[0] === modifier.name,
  );

/** Only the first page counts: many ordinary traits list a page of the psi book after their own. */
export const pageSign = (row: GcsRow): Sign | undefined =>
  /^PSI\d/i.test(row.reference)
    ? { power: powerAmong(row.tags) ?? null, why: `Page ${row.reference}` }
    : undefined;

/** The first sign that names a power, or else the first of all. */
export const strongest = (signs: (Sign | undefined)[]): Sign | undefined =>
  signs.find((sign) => sign?.power) ?? signs.find(Boolean);

/** The X of "X Talent", "Talent (X)" or "Power Talent: X". A branch's Talent is not its whole power's. */
export function talentSubject(name: string): string | undefined {
  const [, before, after] =
    /^(?:(.+?) (?:power )?talent(?: \d+)?(?: \([^(]*\))?|(?:power )?talent[ :(]+(.+?)\)?)$/i.exec(name) ?? [];
  const subject = before ?? after;
  return subject && !BRANCH.test(subject) ? subject : undefined;
}

export const mentionsPsi = (text: string): boolean =>
  PSIONIC.test(text) || text.split(/[(),;:]/).some(powerMeant);
