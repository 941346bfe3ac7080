import { outerText } from '~/formats/brackets';
import { type Key, labelAt } from './labels';

/** A label in the text: it starts `at`, and its value `from`. A `title` is a name with its challenge rating after it. */
export type Found = { key: Key; label: string; at: number; from: number; title?: string };

/** In these, a comma or a space may be all that comes before the next label: "hp 9, AC 15 Init +1". */
const FIGURES = new Set<Key>([
  'name',
  'kind',
  'challenge',
  'level',
  'classes',
  'hitDice',
  'hitPoints',
  'initiative',
  'ac',
  'saves',
  'scores',
]);

export const LISTS = new Set<Key>([
  'attack',
  'fullAttack',
  'damage',
  'skills',
  'skillsAndFeats',
  'feats',
  'senses',
  'qualities',
  'gear',
  'ranks',
  'powers',
]);

/** No book's line is longer, so a longer one was not broken for its width. */
export const WIDEST_WRAPPED = 140;

export const isSentence = (outer: string): boolean =>
  /^\W*(?:(?:an?|the|this|these|its?|if|when|because) \S+ \S+ \S+ \S|[^,;]{0,60} (?:is|are|has|have|can|gains?) )/i.test(
    outer,
  );

export const endsSentence = (line: string): boolean =>
  /(?<!\b(?:vs|Imp|Gtr))[.!?]["”)]?$/.test(line.slice(-6));

const CHALLENGE = /CR:? ?(?:\d+(?:\/\d+)?|[-—])(?= ?(?:[;,(]|XP|$))/;
const PLACE = /^(?:• )?|(?<clause>[;|] ?|(?<!\bvs)\. )|, ?|(?<=[\d)]) /g;
const SIX_SCORES = /^Str [\d—-]+,\sDex [\d—-]+,\sCon [\d—-]+,\sInt/;
const ATTACK_LINE = /^(?:• )?[\p{L}\d+][^:;,]{0,60} [+-]\d+[\d/+-]*(?: melee| ranged)? \(\d+d\d/u;

/** "Troll CR 5" is a name even where it starts with a label's word, as "Treasure Hunter" does. */
function titleIn(line: string): RegExpExecArray | undefined {
  const challenge = CHALLENGE.exec(line.slice(0, 200));
  const before = line.slice(0, challenge?.index);
  const label = labelAt(before, 0);
  const isField = label && (label.hasColon || label.sign === 'figure' || before.includes('; '));
  return challenge && /[\p{L}“]/u.test(before) && !isField && !/;./.test(before.trim())
    ? challenge
    : undefined;
}

/** Every label of a text, wherever its layout puts it: at the start of a line, or of a clause in a paragraph. */
export function findLabels(text: string): Found[] {
  const outer = outerText(text.replace(/\((Ex|Su|Sp|Ps)\)/g, '‹$1›'));
  const found: Found[] = [];
  let [start, reached, isProse] = [0, 0, false];

  function take(at: number, place: 'line' | 'clause' | 'figure', line: string): void {
    const open = found.at(-1)?.key;
    if (
      at < reached ||
      (place === 'figure' && open && !FIGURES.has(open) && open !== 'kept' && open !== 'heading')
    )
      return;
    const label = labelAt(outer, at);
    if (!label) return;
    const { key, sign, words, end, hasColon, stays } = label;
    const isSure = hasColon || /^(\p{Lu}|hp)/u.test(words) || !open || FIGURES.has(open);
    if (place === 'figure' ? sign !== 'figure' || !isSure : key === 'level' && !isSure) return;
    if (place !== 'line' && (key === 'ability' || key === 'heading')) return;
    if (key === 'skills' && stays && open === 'skillsAndFeats') return;
    // A description quotes figures too, wherever its lines happen to break.
    const isInText = open === 'ability' || open === 'prose' || open === 'spells';
    if (isInText && LISTS.has(key) && !hasColon && (place !== 'line' || sign === 'figure')) return;
    const endsProse =
      hasColon || key === 'heading' || key === 'ability' || SIX_SCORES.test(outer.slice(at, at + 50));
    if (isProse && !(place === 'line' && endsProse)) return;
    const isTalk = LISTS.has(key) && isSentence(line.slice(end - start, end - start + 100));
    found.push({
      key: isTalk ? 'prose' : key,
      label: text.slice(at, at + words.length),
      at,
      from: stays ? at : end,
    });
    isProse = isTalk || key === 'prose' || key === 'ability';
    reached = end;
  }

  for (const line of outer.split('\n')) {
    const title = titleIn(line);
    if (title) {
      const at = start + title.index;
      found.push({ key: 'challenge', label: 'CR', at, from: at + 2, title: text.slice(start, at) });
      [reached, isProse] = [at + 2, false];
    }
    for (const { 0: gap, index, groups } of line.matchAll(PLACE)) {
      take(start + index + gap.length, index === 0 ? 'line' : groups?.clause ? 'clause' : 'figure', line);
      const open = found.at(-1)?.key ?? 'name';
      // Players often leave an attack with no label.
      if (
        index === 0 &&
        reached <= start &&
        !isProse &&
        FIGURES.has(open) &&
        ATTACK_LINE.test(text.slice(start, start + 120))
      )
        found.push({ key: 'attack', label: '', at: start, from: start });
    }
    if (!line || line.length > WIDEST_WRAPPED || endsSentence(line)) isProse = false;
    start += line.length + 1;
  }
  return found;
}
