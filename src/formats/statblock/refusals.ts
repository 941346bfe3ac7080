import { refuse } from '~/rules/common/refusal';
import { withCommas } from '~/rules/common/words';

export const PASTE_LIMITS = { characters: 2_000_000, blocks: 1_000, copies: 20 } as const;

export function checkPaste(characters: number, blocks: number): void {
  if (characters <= PASTE_LIMITS.characters && blocks <= PASTE_LIMITS.blocks) return;
  refuse(
    `It is too long. One paste may hold ${withCommas(PASTE_LIMITS.blocks)} stat blocks and ${withCommas(PASTE_LIMITS.characters)} characters, so split it in two.`,
  );
}

const READS = 'Mindkeep reads 3.0, 3.5 and Pathfinder 1';

/** Other games print some of the same labels over figures that mean something else. Every sign must be there. */
const OTHER_GAMES: { signs: RegExp[]; advice: string }[] = [
  {
    signs: [
      /\b(hit points|hp)\b\W{0,5}\d/i,
      /\b(armou?r class|ac)\b\W{0,5}\d/i,
      /passive\s(perception|wisdom)|\bchallenge\W{0,5}[\d/]{1,4}\s\([\d,]{1,7}\sXP\)|to\shit,\s(reach|range)|(melee|ranged)\s(weapon\sattack|attack\sroll)[*_]{0,3}:|proficiency\sbonus\W{0,5}\d/i,
    ],
    advice: `It is a fifth edition stat block, whose saves and attacks work another way. ${READS}.`,
  },
  {
    signs: [/\bcreature\s[-–]?\d/i, /\bStr\W{1,4}[-–+]\d,\W{1,4}Dex\W{1,4}\d/],
    advice: `It is a Pathfinder 2 stat block, whose figures are on another scale. ${READS}.`,
  },
  {
    signs: [/\bBloodied\W{0,5}\d/, /\bFortitude\W{0,5}\d\d\W{1,5}Reflex\W{0,5}\d\d/],
    advice: `It is a fourth edition stat block, which has defences in place of saves. ${READS}.`,
  },
  {
    signs: [/\bST\W{1,4}\d/, /\bDX\W{1,4}\d/, /\bIQ\W{1,4}\d/],
    advice:
      'It is a GURPS stat block. Import the character’s GCS file, or enter it with Add foe on the Table.',
  },
];

/** Why a text is another game's stat block, if it is. */
export const otherGame = (text: string): string | undefined =>
  OTHER_GAMES.find(({ signs }) => signs.every((sign) => sign.test(text)))?.advice;

export const refuseStatBlock = (text: string): never =>
  refuse(
    otherGame(text) ??
      'It is not a stat block that Mindkeep can read. One needs at least hit points and an AC, each after its label, such as “hp 22” and “AC 15”.',
  );
