import { type Character, nameOf } from '~/rules/character';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import type { Encounter } from '~/rules/encounter/schema';
import { readersOf } from '~/rules/gurps/gestalt/notes';
import { rulesOf } from '~/rules/systems';
import type { Card } from '~/schema/card';
import { type Device, GM, type GmLink, isGone, isOnDevice, linkedId, type Received } from '~/schema/link';
import { readRow } from '~/schema/migrate';
import type { Note } from '~/schema/notes';
import { type Down, MOST_INSTRUCTIONS, type PartyMember, type TurnOrder, type Up } from './documents';
import type { Outgoing } from './exchange';
import { hiddenAmong, withoutNames } from './hidden-names';
import { playersNotes, received } from './inbox';
import { MOST_DOCUMENT_BYTES } from './topics';

/** All of the GM's device that the link may look at. Of the GM's own characters, that is only names, and those handed over. */
type GmState = {
  link: GmLink;
  inbox: readonly Received[];
  notes: readonly Note[];
  views: readonly Character[];
  encounters: readonly Encounter[];
  cards: readonly Card[];
  /** The characters that are being handed over, by the handover's id. */
  offered: ReadonlyMap<string, Character>;
  /** The keys of the devices that are in touch. */
  live: readonly string[];
};

type Parts = { sheet: Up['sheet-0'] | undefined; play: Up['play-0'] | undefined };

/**
 * Puts a character together from its two documents. Null if its player has deleted it, and undefined while the
 * two do not match, or if they would not pass as a file.
 */
export function assembleView(
  deviceKey: string,
  slot: number,
  { sheet, play }: Parts,
  own: Pick<Character, 'groupId' | 'updatedAt'>,
): Character | null | undefined {
  if (sheet === null) return null;
  if (!sheet || sheet.digest !== play?.digest) return undefined;
  const id = linkedId(deviceKey, slot);
  const row = {
    ...sheet.character,
    play: play.play,
    ...own,
    id,
    privateNotes: '',
    copiedAt: null,
    binnedAt: null,
  };
  const result = readRow('characters', row);
  // Only its own device runs a character's timer.
  return result.success ? rulesOf(result.output).pause(result.output) : undefined;
}

const summaryOf = memoizeByObject((view: Character): Omit<PartyMember, 'live'> => {
  const rules = rulesOf(view);
  return {
    id: view.id,
    name: nameOf(view),
    system: view.system,
    readings: rules.readings(view),
    maximums: rules.maximums(view),
    conditions: rules
      .conditions(view)
      .map(({ label }) => label)
      .slice(0, 100),
  };
});

/** As many as fit in one document. The others show their initials. */
function portraitsOf(views: readonly Character[]): Down['portraits'] {
  let room = MOST_DOCUMENT_BYTES * 0.9;
  return views.flatMap(({ id, portrait }) => {
    room -= portrait?.length ?? 0;
    return portrait && room > 0 ? { id, portrait } : [];
  });
}

/**
 * The fight that one of the device's characters is in, as if whoever is hidden were not there. During their turn,
 * the turn before it seems to go on.
 */
function orderFor(key: string, { encounters, views, cards }: GmState): TurnOrder | null {
  const encounter = encounters.find(({ fighters }) => fighters.some(({ id }) => isOnDevice(id, key)));
  if (!encounter) return null;
  const named = new Map([...cards.filter(({ hidden }) => !hidden), ...views].map((one) => [one.id, one]));
  const seen = encounter.fighters.flatMap(({ id, hidden, acted }) => {
    const one = !hidden && named.get(id);
    return one ? { id, name: nameOf(one), acted } : [];
  });
  const { round, currentId } = encounter;
  const fighters = seen.map(({ id, name }) => ({ id, name }));
  if (currentId === null || seen.some(({ id }) => id === currentId)) return { round, currentId, fighters };
  const last = seen.findLast(({ acted }) => acted);
  if (last || round === 1) return { round, currentId: (last ?? seen[0])?.id ?? null, fighters };
  return { round: round - 1, currentId: seen.at(-1)?.id ?? null, fighters };
}

/** A Jam says which character and ability made it, for its own device's sake. That could give a hidden NPC away. */
function withoutJammer(note: Note): Note {
  if (note.kind !== 'jam') return note;
  const jammer = { characterId: GM, abilityId: GM, repeated: false };
  return { ...note, body: { ...note.body, jammer } };
}

/** One at a time, in the order in which they were offered. It goes as Export would give it, to be a player's own. */
function handoverFor({ handovers = [] }: Device, { offered, cards, encounters }: GmState): Down['handover'] {
  const id = handovers.find((one) => offered.has(one.id))?.id;
  const own = id && offered.get(id);
  if (!own) return null;
  const { hidden: _, play, ...rest } = rulesOf(own).pause(own);
  const others = hiddenAmong(cards, encounters).filter((card) => card.id !== own.id);
  const character = {
    ...rest,
    play: withoutNames(play, others),
    role: 'pc',
    groupId: null,
    privateNotes: '',
  };
  return { id, character: character as Character };
}

/** What the GM's device tells each player's. */
export function gmDocuments(state: GmState): Outgoing {
  const { link, inbox, views, live } = state;
  const party = views.map((view) => ({
    ...summaryOf(view),
    live: live.some((key) => isOnDevice(view.id, key)),
  }));
  const portraits = portraitsOf(views);
  const notes = [...state.notes.map(withoutJammer), ...playersNotes(link, inbox)];

  function documentsFor(device: Device): Partial<Down> {
    const { key, status, outbox } = device;
    const isTheirs = (id: string): boolean => isOnDevice(id, key);
    const applied = received(inbox, key, 'progress')?.applied ?? 0;
    if (status === 'left') return {};
    if (status !== 'admitted') return { welcome: { status, name: '' } };
    return {
      welcome: { status, name: link.name },
      instructions: outbox.filter(({ serial }) => serial > applied).slice(0, MOST_INSTRUCTIONS),
      party,
      portraits,
      order: orderFor(key, state),
      notes: notes.filter((note) => !isTheirs(note.from) && readersOf(note, notes).some(isTheirs)),
      handover: handoverFor(device, state),
    };
  }
  return new Map(
    link.devices.map((device) => [device.key, { documents: documentsFor(device), silent: isGone(device) }]),
  );
}
