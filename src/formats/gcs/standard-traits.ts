import { stockChanges } from '~/content/stock-traits';
import { by, type Change, has, only } from '~/rules/common/effects/effects';
import { shortName } from './fields';
import { levelInName } from './lines';
import type { GcsRow } from './row';

/** A trait as its file words it: its name, then its modifiers that are on, then its notes. */
type Worded = { name: string; level: number; modifiers: string[]; texts: string[] };

/** `covers` matches the file's own conditional modifiers that say the same as `changes`. */
type Standard = { name: RegExp; changes: (trait: Worded) => Change[]; covers?: RegExp };

const stock = (name: string, level?: number, detail?: string): Change[] =>
  stockChanges('gurps', name, level, detail);

/** A stock trait that files call by the same name. */
const plain = (name: string, covers?: RegExp): Standard => ({
  name: new RegExp(`^${name}(?![\\w ]*[a-z])`, 'i'),
  changes: ({ level }) => stock(name, level),
  covers,
});

/** The first of `kinds` that the surest text names. */
const kindIn = (texts: string[], kinds: Record<string, RegExp>): string | undefined =>
  texts.flatMap((text) => Object.keys(kinds).filter((kind) => kinds[kind]?.test(text)))[0];

const TOLERANCES = { Diffuse: /\bdiffuse/i, Homogenous: /\bhomogene?ous/i, Unliving: /\bunliving/i };

const SPEEDS = {
  Extreme: /\bextreme|\b10 ?HP ?(per |\/|a )sec/i,
  'Very Fast': /\bvery fast|\b1 ?HP ?(per |\/|a )sec/i,
  Fast: /\bfast|\b1 ?HP ?(per |\/|a )min/i,
  Slow: /\bslow|\b12 ?h(ou)?r/i,
  Regular: /\bregular|\b1 ?HP ?(per |\/|an )h(ou)?r/i,
};

const reminder = (text: string): Change[] => [has('targetNote', shortName(text))];

function regeneration({ texts }: Worded): Change[] {
  if (texts.some((text) => /\b(fatigue|FP|radiation|energy reserve|ER)\b[^.;]* only\b/i.test(text)))
    return [];
  const speed = kindIn(texts, SPEEDS);
  return speed ? stock(`Regeneration (${speed})`) : reminder('Heals at a rate that its notes give');
}

const MULTIPLIER = /(?:^|[\s(])[x×] ?([2-9])\b/;

function vulnerability({ name, modifiers, texts }: Worded): Change[] {
  if (texts.some((text) => /fatigue only/i.test(text))) return reminder('Vulnerable, in FP only');
  const times = texts.map((text) => MULTIPLIER.exec(text)?.[1]).find(Boolean);
  const cause = [name.replace(/^vulnerability( to)?/i, ''), ...modifiers, texts.at(-1) ?? '']
    .map((text) =>
      text
        .replace(MULTIPLIER, '')
        .replace(/@[^@]*@|\b(wounding|very common|common|occasional|rare)\b|[(),:;]/gi, ''),
    )
    .find((text) => text.trim());
  return stock('Vulnerability', Number(times ?? 2), cause?.trim().toLowerCase().slice(0, 100) ?? '');
}

function resistant({ name, modifiers, texts }: Worded): Change[] {
  const bonus = texts.map((text) => /\+([38])\b/.exec(text)?.[1]).find(Boolean);
  const what = [name.replace(/^resistant( to)?/i, ''), ...modifiers.filter((text) => !/\+[38]/.test(text))]
    .map((text) => text.replace(/\+[38]|[(),]/g, '').trim())
    .find(Boolean);
  const when = shortName(`against ${what?.toLowerCase() ?? 'what they resist'}`);
  return bonus ? [only(when, by(Number(bonus), 'scoreRolls', 'ht'))] : [];
}

const ANY = /./;

/** What files leave to a trait's name. Whatever GCS has summed, such as Combat Reflexes, comes from its features. */
const STANDARD: Standard[] = [
  ...['High Pain Threshold', 'Low Pain Threshold'].map((name) => plain(name, /knockdown|stun/i)),
  ...['Fit', 'Very Fit', 'Unfit', 'Very Unfit', 'Hard to Kill', 'Hard to Subdue'].map((name) =>
    plain(name, ANY),
  ),
  ...['Unfazeable', 'Supernatural Durability', 'Unkillable'].map((name) => plain(name)),
  {
    name: /^(injury|damage) reduction|^injury tolerance.*damage reduction/i,
    changes: ({ level }) =>
      reminder(`Injury is divided, by ${level > 1 ? level : 'what its notes say'}: change the amount`),
  },
  {
    name: /^(injury tolerance|unliving|homogene?ous|diffuse)\b/i,
    changes: ({ texts }) => stock(`Injury Tolerance (${kindIn(texts, TOLERANCES)})`),
  },
  { name: /^regeneration\b/i, changes: regeneration },
  { name: /^vulnerability\b/i, changes: vulnerability },
  { name: /^resistant\b/i, changes: resistant, covers: ANY },
];

/** What a well-known trait does, and which of the file's conditional modifiers would count it twice. */
export function standardTrait(row: GcsRow): { changes: Change[]; covers?: RegExp } {
  const { name, notes } = row;
  const known = row.kind === 'trait' ? STANDARD.find((one) => one.name.test(name)) : undefined;
  if (!known || row.level === 0) return { changes: [] };
  const on = row.modifiers.filter(({ on }) => on);
  const modifiers = on.map((one) => `${one.name} ${one.notes}`);
  // A modifier's own notes describe it, and may mention others in passing.
  const texts = [name, ...on.map((one) => one.name), ...modifiers, notes];
  const level = Math.max(1, Math.floor(row.level ?? levelInName(name) ?? 1));
  const changes = known.changes({ name, level, modifiers, texts });
  return { changes, covers: changes.length > 0 ? known.covers : undefined };
}
