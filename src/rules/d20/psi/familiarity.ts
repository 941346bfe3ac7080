/** How well a subject is known, or how common it is, and what that adds to the DC. */
export const FAMILIARITY = [
  { dc: -15, familiarity: 'Personally connected', commonness: 'Everyday' },
  { dc: -10, familiarity: 'Very familiar', commonness: 'Common' },
  { dc: -5, familiarity: 'Studied carefully', commonness: 'Uncommon' },
  { dc: 0, familiarity: 'Met casually', commonness: 'Rare' },
  { dc: 5, familiarity: 'Well described', commonness: 'Very rare' },
  { dc: 10, familiarity: 'Briefly described', commonness: 'Exotic' },
  { dc: 15, familiarity: 'Badly described', commonness: 'Unique' },
] as const;
