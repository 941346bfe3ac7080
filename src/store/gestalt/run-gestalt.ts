import type { Roller } from '~/rules/common/dice/dice';
import { report } from '~/rules/common/report';
import { assemble, characterIdsOf, type GestaltGroup, withBinned } from '~/rules/gurps/gestalt/group';
import { endRaised, strandedIn } from '~/rules/gurps/gestalt/raised';
import { endUnsupported, type GestaltOutcome } from '~/rules/gurps/gestalt/regroup';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { readable } from '~/schema/migrate';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import type { Draft } from '~/store/engine/draft';
import { fairDie } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { ownShares, refreshShares } from './gestalt-shares';

export type GestaltRule = (group: GestaltGroup, roller: Roller) => GestaltOutcome;

/** Every gestalt as the draft has it, those that it has only just staged included. */
export async function allGestalts(draft: Draft): Promise<Gestalt[]> {
  return readable('gestalts', await draft.all('gestalts'));
}

async function groupOf(draft: Draft, stored: Gestalt, all: Gestalt[]): Promise<GestaltGroup> {
  const { rulings } = (await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS;
  return assemble(stored, await readAll(draft, characterIdsOf(stored)), rulings.gurps, all);
}

async function stage(
  draft: Draft,
  group: GestaltGroup,
  { gestalt, outcomes }: GestaltOutcome,
): Promise<void> {
  draft.put('gestalts', withBinned(group, gestalt));
  for (const outcome of outcomes) draft.record(await draft.character(outcome.character.id), outcome);
}

/** Runs a rule on a gestalt and its stored members, and stages all that it changes. */
export async function runOnGestalt(draft: Draft, stored: Gestalt, rule: GestaltRule): Promise<void> {
  const group = await groupOf(draft, stored, await allGestalts(draft));
  for (const { share, characterId } of await ownShares(draft)) {
    const seat = group.seats.find((one) => one.characterId === characterId);
    if (seat && share.roll?.result === 'success') seat.otherGestalt = 'Across tablets';
  }
  await stage(draft, group, rule(group, fairDie));
}

/** Brings gestalts into line with the characters that a draft has changed. Only those in `changed` can have upset one. */
export async function mendGestalts(
  draft: Draft,
  touched: GurpsCharacter[],
  changed: GurpsCharacter[],
): Promise<void> {
  const shares = await ownShares(draft);
  refreshShares(draft, shares, touched);
  if (changed.length === 0) return;

  const all = await allGestalts(draft);
  const groups: GestaltGroup[] = [];
  for (const gestalt of all.filter(({ kept }) => kept.length > 0)) {
    const group = await groupOf(draft, gestalt, all);
    const outcome = endUnsupported(group);
    if (outcome.gestalt.kept.length < gestalt.kept.length) await stage(draft, group, outcome);
    groups.push(group);
  }
  for (const { id } of changed.filter(({ play }) => play.kept.length > 0)) {
    const before = await draft.character(id, 'gurps');
    const sharedIds = shares.flatMap(({ share, characterId }) => (characterId === id ? share.gestaltId : []));
    const { character, events } = endRaised(before, strandedIn(before, groups, sharedIds));
    if (events.length === 0) continue;
    draft.record(before, { character, report: report('gestalt', 'Away from the gestalt', { events }) });
  }
}
