/** What a field holds. `kept` goes to the notes alone, `again` repeats a figure, and `prose` runs to its paragraph's end. */
export type Key =
  | 'name'
  | 'kind'
  | 'challenge'
  | 'level'
  | 'classes'
  | 'hitDice'
  | 'hitPoints'
  | 'initiative'
  | 'ac'
  | 'saves'
  | 'scores'
  | 'attack'
  | 'fullAttack'
  | 'damage'
  | 'skills'
  | 'skillsAndFeats'
  | 'feats'
  | 'senses'
  | 'qualities'
  | 'ability'
  | 'spells'
  | 'gear'
  | 'money'
  | 'experience'
  | 'ranks'
  | 'bonusRanks'
  | 'threshold'
  | 'powers'
  | 'power'
  | 'kept'
  | 'again'
  | 'heading'
  | 'prose';

/**
 * What shows that a label's words are a label, where no colon follows them: a `figure` after them, a `capital`
 * letter at the start of a line or clause, a line `alone`, or nothing but the `colon`.
 */
type Sign = 'figure' | 'capital' | 'alone' | 'colon';

/** With `stays`, the label is also part of the value, as "Fort" is of the saves. */
export type Label = { key: Key; sign: Sign; stays: boolean };

const SIZES = 'fine|diminutive|tiny|small|medium(?:.sized?)?|large|huge|gargantuan|colossal\\+?';
const TYPES =
  'aberration|animal|(?:magical )?beast|construct|deathless|dragon|elemental|fey|giant|(?:monstrous )?humanoid|ooze|outsider|plant|shapechanger|undead|vermin';
const ALIGNMENT = '(?:(?:always|usually|often) )?(?:[lnc][gne]|n|any(?: alignment)?) ';
const SCORES = 'str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?';
const OWNER = '(?:[a-z-]+ ){0,3}';

/** Longer wordings come before any that they begin with. A space stands for any space or line break. */
const LABELS: [Key, Sign, words: string, stays?: 'stays'][] = [
  [
    'heading',
    'alone',
    'defen[cs]es?|offen[cs]e|statistics|tactics|ecology|special abilities|combat|description',
  ],
  [
    'ability',
    'capital',
    "[a-z][a-z'’/-]{1,20}(?:[^\\S\\n][a-z'’/-]{1,20}){0,4} ‹..›(?= ?:| (?!and |or )[a-z\\d])",
  ],
  ['kind', 'capital', `(?:${ALIGNMENT})?(?:${SIZES}) (?:${TYPES})(?:,|(?= ?(?:[(;]|$)))`, 'stays'],
  ['kind', 'colon', 'size(?: ?/ ?| and )type|(?:creature )?type'],
  ['name', 'colon', '(?:character |creature )?name'],
  ['challenge', 'figure', 'challenge rating|cr'],
  ['classes', 'figure', '(?:class|psionist) level|psionist', 'stays'],
  ['classes', 'colon', 'class(?:es)?(?: and level| ?/ ?level)?'],
  [
    'kept',
    'capital',
    'level adjustment|racial modifiers?|languages?(?! \\()|environment|organi[sz]ation|treasure|advancement|alignment|climate ?/ ?terrain|(?:space|face) ?/ ?reach|(?:opposition|prohibited) schools?',
  ],
  ['level', 'figure', '(?:character )?level|lvl'],
  ['hitDice', 'figure', 'hit dic?e|hd'],
  ['hitPoints', 'figure', '(?:max(?:imum)? |total )?(?:hit points|hp)'],
  ['initiative', 'figure', 'init(?:iative|\\.)?'],
  ['ac', 'figure', 'armou?r class|ac'],
  ['ac', 'figure', '(?:touch|flat-?\\s?footed|ff)(?: ac)?(?=:? \\d+(?![\\dd]))', 'stays'],
  ['saves', 'capital', 'saving throws|saves|sv'],
  ['saves', 'figure', '(?:fort(?:itude)?|ref(?:lex)?|will)(?: save)?', 'stays'],
  ['scores', 'capital', `(?:abilities|ability scores|stats)(?= ?:| str)`],
  ['scores', 'figure', SCORES, 'stays'],
  ['scores', 'capital', 'str(?= dex con)', 'stays'],
  [
    'kept',
    'figure',
    'base (?:attack|atk)(?: bonus)?(?: ?/ ?(?:grapple|grp))?|bab|grapple|grp|cm[bd]|xp|space|reach|face|la|power points(?:/day)?',
  ],
  ['kept', 'capital', 'speed(?! \\()|spd|al(?= [a-z]{1,3}\\b)'],
  [
    'qualities',
    'capital',
    'special (?:attacks?|actions?|qualit[a-z]{1,3})|(?:atk|attack) options|(?:defensive|offensive) abilit(?:ies|y)|weakness(?:es)?|s[aq]|aura(?! of)',
  ],
  ['qualities', 'colon', 'special(?: abilities)?|qualities|traits|class features|racial traits|defen[cs]es'],
  [
    'qualities',
    'figure',
    'damage reduction|dr|(?:spell|power) resistance|[sp]r|fast healing|regeneration',
    'stays',
  ],
  [
    'qualities',
    'capital',
    'immun(?:e|ity|ities)|resist(?:ances?|ant)?|vulnerab(?:le|ility|ilities)',
    'stays',
  ],
  ['senses', 'capital', 'senses'],
  ['fullAttack', 'capital', '(?:(?:atk|attack)(?: or | ?/ ?))?full (?:attacks?|atk)'],
  ['attack', 'capital', 'atks?|attacks?(?= [^\\n:;]{0,40}[+-]\\d+(?:/| \\(| melee| ranged))'],
  ['attack', 'colon', 'attacks?|weapons?'],
  ['attack', 'capital', '(?:melee|ranged)(?: attacks?)?', 'stays'],
  ['damage', 'colon', 'damage|dmg'],
  ['skillsAndFeats', 'capital', 'skills(?: and | & | ?/ ?)feats'],
  ['skills', 'capital', 'skills'],
  ['skills', 'figure', 'concentration', 'stays'],
  ['feats', 'capital', '(?:epic |bonus )?feats'],
  ['gear', 'capital', '(?:combat |other )?gear|possessions|equipment|inventory'],
  ['money', 'colon', 'money|coins?|gold'],
  ['experience', 'colon', 'experience'],
  ['bonusRanks', 'figure', 'bonus ranks'],
  ['threshold', 'colon', 'threshold modifiers'],
  ['kept', 'figure', 'threshold'],
  ['ranks', 'capital', '(?:discipline )?ranks|disciplines'],
  [
    'ranks',
    'figure',
    "psychokinesis|psychometabolism|psychoportation|telepathy(?! \\d+ ?(?:f|m|'))|esp",
    'stays',
  ],
  ['powers', 'capital', '(?:psionic |psionist )?powers(?: known)?(?! known| \\()'],
  ['power', 'colon', 'power'],
  ['prose', 'capital', 'base statistics|(?:before|during) combat|morale'],
  [
    'spells',
    'capital',
    `${OWNER}(?:(?:spell|psi)-like abilit(?:ies|(?<!(?:quicken|empower|maximize) \\w+-like abilit)y)|(?:spells|extracts|powers) (?:known|prepared))(?= ?(?:[(:]|$))`,
  ],
];

const AFTER: Record<Sign, string> = {
  figure: '(?![a-z])(?: ?[:=]|(?= ?[+-]? ?\\d(?!\\d?(?:st|nd|rd|th)\\b)| [-—](?!\\w)))',
  // A copy from a web page can lose the space before words in italics.
  capital: '(?:(?![a-z-])|(?<=[tr] gear|e abilities|senses|^melee|^ranged))(?!,)(?: ?:)?',
  alone: '$',
  colon: ' ?:',
};

const patternOf = (source: string, flags: string): RegExp => new RegExp(source.replaceAll(' ', '\\s'), flags);

const ANY_LABEL = patternOf(LABELS.map(([, sign, words]) => `(${words})${AFTER[sign]}`).join('|'), 'imy');

/** `words` end at `end`, or at a colon just before it. */
export type Match = Label & { words: string; end: number; hasColon: boolean };

/** The label that starts at this place, if one does. */
export function labelAt(outer: string, at: number): Match | undefined {
  ANY_LABEL.lastIndex = at;
  const [all, ...groups] = ANY_LABEL.exec(outer) ?? [];
  const index = groups.findIndex(Boolean);
  const [key, sign, , stays] = LABELS[index] ?? [];
  if (!all || !key || !sign) return undefined;
  const hasColon = /[:=]$/.test(all);
  if (sign !== 'figure' && !hasColon && !/^\p{Lu}/u.test(all)) return undefined;
  return { key, sign, stays: !!stays, words: groups[index] ?? '', end: at + all.length, hasColon };
}

function wholeLabel(cell: string): Match | undefined {
  const text = `${cell.replace(/ ?:$/, '')}: 1`;
  const label = labelAt(text, 0);
  return label?.end === text.length - ' 1'.length ? label : undefined;
}

/** Whether a table's cell holds a label and no more. */
export const isLabel = (cell: string): boolean => wholeLabel(cell) !== undefined;

export const isFigureLabel = (cell: string): boolean => /^(hit|ac)/.test(wholeLabel(cell)?.key ?? '');
