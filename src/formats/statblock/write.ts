import { isEqual, uniqBy, upperFirst } from 'es-toolkit';
import { quoted } from '~/formats/brackets';
import { figure, signed } from '~/rules/common/words';
import { ABILITIES } from '~/rules/d20/psi/power';
import { type D20Attack, fullAttacksOf } from '~/rules/d20/rolls/attack';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import { DISCIPLINES, definitionOf } from '~/rules/d20/sheet/build';
import { lacksScore } from '~/rules/d20/sheet/numbers';
import { hasFinesse } from './fields/attacks';
import { keyAbilityWords } from './fields/key-ability';
import { readQualities, traitRow } from './fields/qualities';
import { attackWords, detailed, itemWords, literal, powerWords, skillWords, traitWords } from './write-rows';

type Line = [label: string, value: string | number | false | undefined];

function figureLines(sheet: D20Sheet): Line[] {
  const { ac, touchAc, flatFootedAc, saves, scores } = sheet;
  const acs = [
    figure(ac),
    touchAc !== undefined && `touch ${figure(touchAc)}`,
    flatFootedAc !== undefined && `flat-footed ${figure(flatFootedAc)}`,
  ];
  return [
    ['Level', sheet.characterLevel],
    ['Hit points', sheet.hitPoints],
    ['Initiative', signed(sheet.initiative)],
    ['AC', acs.filter(Boolean).join(', ')],
    ['Saves', `Fort ${signed(saves.fortitude)}, Ref ${signed(saves.reflex)}, Will ${signed(saves.will)}`],
    [
      'Abilities',
      ABILITIES.map((key) => `${upperFirst(key)} ${lacksScore(sheet, key) ? '—' : scores[key]}`).join(', '),
    ],
  ];
}

const itemName = ({ gear }: D20Sheet, id?: string): string | undefined =>
  gear.find((item) => item.id === id)?.name;

function attackLines(sheet: D20Sheet): Line[] {
  const words = (attack: D20Attack): string =>
    attackWords(attack, itemName(sheet, attack.itemId), hasFinesse(sheet));
  const numbered = fullAttacksOf(sheet.attacks.filter(({ inFull }) => inFull?.length));
  const full = numbered.map(({ attacks }) => attacks.map(words).join(' and ')).join(' or ');
  return [
    ['Attacks', sheet.attacks.map(words).join(' or ')],
    ['Full attack', sheet.attacks.length > 0 && (full || '—')],
  ];
}

/** Side by side, "Fire" and "Cold resistance 5" would read as two resistances, and two of a kind as one. */
function traitsLine({ traits = [] }: D20Sheet): string {
  const line = (isLiteral: boolean): string => traits.map((trait) => traitWords(trait, isLiteral)).join(', ');
  const wanted = traits.map(({ name, changes, notes }) => traitRow(name, changes, notes));
  const usual = line(false);
  const read = uniqBy(readQualities(usual).rows, (row) => JSON.stringify(row));
  return isEqual(read, wanted) ? usual : line(true);
}

function psiLines(sheet: D20Sheet): Line[] {
  const ranks = sheet.disciplines.flatMap(({ name, ranks, keyAbility }) => {
    const isUsual = DISCIPLINES.some((standard) => isEqual(standard, { name, keyAbility }));
    return isUsual && ranks === 0
      ? []
      : detailed(`${literal(name)} ${ranks}`, !isUsual && keyAbilityWords(keyAbility));
  });
  const modifiers = sheet.thresholdModifiers.map(({ label, value }) => `${literal(label)} ${signed(value)}`);
  return [
    ['Class level', (sheet.classLevel > 0 || ranks.length > 0) && sheet.classLevel],
    ['Ranks', ranks.join(', ')],
    ['Bonus Ranks', sheet.bonusRanks > 0 && sheet.bonusRanks],
    ['Threshold modifiers', modifiers.join(', ')],
    ...sheet.powers.map((power): Line => ['Power', powerWords(definitionOf(sheet, power))]),
  ];
}

/** A character's sheet as plain lines, which read back as the same sheet. Play state and notes are no part of it. */
export function writeStatBlock({ name, role, sheet }: D20Character): string {
  const concentration = { name: 'Concentration', bonus: sheet.concentration, ability: 'con' } as const;
  const coins = Object.entries(sheet.money ?? {}).filter(([, amount]) => amount > 0);
  const lines: Line[] = [
    ['Name', /^[\p{L} '’-]+( \d+)?$/u.test(name) ? literal(name) : quoted(name)],
    ['CR', role === 'npc' && '—'],
    ...figureLines(sheet),
    ...attackLines(sheet),
    ['Skills', [concentration, ...sheet.skills].map(skillWords).join(', ')],
    ['Traits', traitsLine(sheet)],
    ...psiLines(sheet),
    ['Gear', sheet.gear.map((item) => itemWords(item, itemName(sheet, item.containerId))).join(', ')],
    ['Money', coins.map(([coin, amount]) => `${amount} ${coin}`).join(', ')],
    ['Experience', sheet.experience],
  ];
  return lines
    .filter(([, value]) => value || value === 0)
    .map(([label, value]) => `${label}: ${value}\n`)
    .join('');
}
