import { useMemo } from 'react';
import { findCards } from '~/components/identity/find-cards';
import { preference } from '~/platform/preference';
import { EVERYONE } from '~/rules/encounter/schema';
import type { Card } from '~/schema/card';
import type { Group } from '~/schema/rows';
import { load } from '~/store/engine/load';
import { useTableCards } from '~/store/link/hooks';
import { useStore } from '~/store/store';

/** As many tiles as fit a landscape tablet. */
export const SCREENFUL = 15;

/** A list of more than this many gets a search box. */
export const FEW = 8;

export const CHOSEN_GROUP = 'group';

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

/** The group's characters, or everyone's: PCs first, then by name. */
export const membersOf = (cards: Card[], group: Group | undefined, query = ''): Card[] =>
  findCards(
    cards.filter((card) => card.system && (!group || card.groupId === group.id)),
    query,
    'role',
  );

export function useMembers(group: Group | undefined, query = ''): Card[] {
  const cards = useTableCards();
  return useMemo(() => membersOf(cards, group, query), [cards, group, query]);
}

/** Reads what the first screen shows, so that it is drawn once. */
export async function loadTable(): Promise<void> {
  await load({ lists: ['cards', 'groups', 'encounters', 'link'] });
  // A first tap must reach linked characters too.
  if (useStore.getState().lists.link?.length) await load({ lists: ['linkedCharacters'] });
  const { cards = [], groups = [], encounters = [] } = useStore.getState().lists;
  const group = groups.find(({ id }) => id === preference(CHOSEN_GROUP));
  const encounter = encounters.find(({ id, over }) => id === (group?.id ?? EVERYONE) && !over);
  await load({ characters: idsOf(encounter?.fighters ?? membersOf(cards, group).slice(0, SCREENFUL)) });
}
