import { isEqual } from 'es-toolkit';
import { type Difference, merge, type Step, UNKNOWN } from '~/formats/merge';
import { LIMITS } from '~/rules/common/data/limits';
import type { Choice, Choices } from './choices';

/** Mine, the source's, or for prose the two joined. */
export type Answer = Extract<Choice, 'skip' | 'replace' | 'both'>;

/** A difference that the player may settle either way. It is `asked` unless only this device changed it. */
export type Question = Difference & { key: string; asked: boolean; answers: Answer[]; answer: Answer };

const PROSE = new Set<Step | undefined>(['notes', 'privateNotes', 'description']);

/** Mine, and then whatever sentences of theirs are new. */
function joined({ base, mine, theirs }: Difference): string {
  const [own, other] = [String(mine), String(theirs)];
  if (other.includes(own)) return other;
  const added = typeof base === 'string' && other.startsWith(base) ? other.slice(base.length) : other;
  const sentencesOf = (text: string): string[] => text.match(/.*?(?:[.!?] |\n|$)/gs) ?? [];
  const known = new Set(sentencesOf(own).map((sentence) => sentence.trim()));
  const fresh = sentencesOf(added)
    .filter((sentence) => !sentence.trim() || !known.has(sentence.trim()))
    .join('')
    .trim();
  return fresh ? `${own}\n\n${fresh}` : own;
}

/** Taking theirs loses nothing: it only adds to my text, or fills a field or list that my copy never had. */
function onlyAdds({ path, base, mine, theirs }: Difference): boolean {
  if (base !== UNKNOWN && !mine) return false;
  if (PROSE.has(path.at(-1))) return String(theirs).includes(String(mine));
  return typeof path.at(-1) === 'string' && (mine === undefined || isEqual(mine, []));
}

type Asking = {
  /** Starts the key of each question. */
  key: string;
  choices: Choices;
  /** The usual answer where no base tells who changed what, if the caller knows better than "mine". */
  withoutBase?: (difference: Difference) => Answer | undefined;
};

/** A three-way merge, with the player's answers applied. Unanswered, nothing that was changed here is lost. */
export function mergeAsking<T>(
  base: T | typeof UNKNOWN,
  mine: T,
  theirs: T,
  asking: Asking,
): { merged: T; questions: Question[] } {
  const questions: Question[] = [];
  const merged = merge(base, mine, theirs, (difference) => {
    const { path, base, mine, theirs } = difference;
    const key = [asking.key, ...path.map((step) => (typeof step === 'string' ? step : step.id))].join(' ');
    const asked = !isEqual(base, theirs);
    const both = asked && PROSE.has(path.at(-1)) ? joined(difference) : undefined;
    const canJoin = both !== undefined && both !== mine && both !== theirs && both.length <= LIMITS.text;
    const answers: Answer[] = canJoin ? ['skip', 'replace', 'both'] : ['skip', 'replace'];

    function usual(): Answer {
      if (!asked) return 'skip';
      const known = base === UNKNOWN ? asking.withoutBase?.(difference) : undefined;
      if (known) return known;
      if (onlyAdds(difference)) return 'replace';
      // A character's own notes grow on both devices. A row's notes are more often rewritten.
      return canJoin && path.length === 1 && path[0] !== 'description' ? 'both' : 'skip';
    }
    const answer = answers.find((one) => one === asking.choices[key]) ?? usual();
    questions.push({ ...difference, key, asked, answers, answer });
    return { skip: mine, replace: theirs, both }[answer];
  });
  return { merged, questions };
}
