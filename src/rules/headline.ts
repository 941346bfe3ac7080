import type { Character } from './character';

/** "Level 5 · Psychokinesis 3 · Telepathy 2", or "300 points · Telepathy · Psychokinesis". */
export function headline({ system, sheet }: Character): string {
  switch (system) {
    case 'd20': {
      const ranked = sheet.disciplines.filter(({ ranks }) => ranks > 0);
      return [`Level ${sheet.characterLevel}`, ...ranked.map(({ name, ranks }) => `${name} ${ranks}`)].join(
        ' · ',
      );
    }
    case 'gurps':
      return [`${sheet.budget} points`, ...sheet.powers.map(({ name }) => name)].join(' · ');
  }
}
