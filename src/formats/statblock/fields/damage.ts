import { cutAt, isQuoted, outsideQuotes, unquoted } from '~/formats/brackets';
import { isNothing } from '~/formats/statblock/text';
import type { D20Attack } from '~/rules/d20/rolls/attack';
import { attackDamageProblem } from '~/rules/d20/rolls/attack-damage';

export type Damage = Pick<D20Attack, 'damage' | 'threat' | 'multiplier'>;

const THREAT = /(?: ?[/,] ?| )(?:crit(?:ical)?:? )?(?:(\d\d?) ?- ?20\b|20(?= ?[/,]? ?[x×] ?\d))/i;
const MULTIPLIER = /(?: ?[/,] ?| )?(?:crit(?:ical)?:? )?(?<![a-z])[x×] ?(\d\d?)|(?<=\d) ?\/ ?([2-5])\b(?!d)/i;

/** "1d8+3/19-20/x3 plus 1d6 fire". Undefined where it starts as dice and cannot be rolled. */
export function readDamage(text: string): Damage | undefined {
  let [threat, multiplier] = [20, 2];
  const damage = outsideQuotes(text, (part) =>
    part
      .replace(THREAT, (_, lowest = '20') => {
        threat = Number(lowest);
        return ' ';
      })
      .replace(MULTIPLIER, (_, times, bare) => {
        multiplier = Number(times ?? bare);
        return ' ';
      })
      .replace(/(?<=\d) ?([+-]) ?(?=\d+(?![\dd]))/g, '$1')
      // More dice on a critical hit alone are a rider, and must not be rolled with every hit.
      .replace(/ ?[([](?:plus )?(\+?\d[^()[\]]*critical[^()[\]]*)[)\]]/i, ' plus $1')
      .replace(/ plus \+/, ' plus ')
      .replace(/(?<=\d)\*+/g, '')
      .replace(/ +/g, ' '),
  ).trim();
  if (isQuoted(damage)) return { damage: unquoted(damage), threat, multiplier };
  if (isNothing(damage)) return { damage: '', threat, multiplier };
  return attackDamageProblem(damage) || /\d ?\/ ?\d+d/.test(damage)
    ? undefined
    : { damage, threat, multiplier };
}

/** The entries of a line such as "Claw 1d4+4, bite 1d6+2 and poison; or rock 2d6". */
export const damageEntries = (text: string): { name: string; text: string }[] =>
  cutAt(
    text.replace(/\((or [^()]*)\)/g, ', $1'),
    /[,;\n](?! ?(?:\d\d-20|[x×]\d))| or (?=[^,;]{1,40} \d+d\d)/g,
  ).map((entry) => {
    const words = entry.replace(/^(or|and) /, '');
    const at = words.search(/(?<![+\d(-])\b\d+(d\d| ?$| (?![^,]*\dd\d))/);
    return at < 0 ? { name: '', text: words } : { name: words.slice(0, at).trim(), text: words.slice(at) };
  });
