import { forgetKept, useKeptState } from '~/ui/useKeptState';
import type { Armour } from './ArmourFields';

export type AmountDraft = {
  text: string;
  type?: string;
  kind?: string;
  situations: string[];
  armour: Armour;
};

const BLANK: AmountDraft = { text: '', situations: [], armour: {} };

type Target = { id: string };

const keyOf = (characters: readonly Target[]): string => `amount ${characters.map(({ id }) => id).join(' ')}`;

/** For when Damage or Heal is opened or closed, so that one blow's DR or type never reaches the next. */
export const forgetAmount = (characters: readonly Target[]): void => forgetKept(keyOf(characters));

/** What has been entered for damage or healing. It outlasts Back and a reload. */
export function useAmountDraft(
  characters: readonly Target[],
): [AmountDraft, (part: Partial<AmountDraft>) => void] {
  const [draft, setDraft] = useKeptState(keyOf(characters), BLANK, 'evening');
  return [draft, (part) => setDraft((now) => ({ ...now, ...part }))];
}
