/** What to do with something that is already here. Only a character can be refreshed: its sheet and its play state. */
export type Choice = 'refresh' | 'update' | 'replace' | 'both' | 'skip';

export const CHOICES: Choice[] = ['refresh', 'update', 'replace', 'both', 'skip'];

/** The player's answers, by the key of an item or a question. */
export type Choices = Readonly<Record<string, Choice | undefined>>;

/** The choices for one row, and the one that holds unless the player picks another. */
export type Offer = { choices: Choice[]; usual: Choice };
