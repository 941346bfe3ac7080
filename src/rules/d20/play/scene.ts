import { playable } from '~/rules/common/character';
import type { EventKind } from '~/rules/common/events';
import { eventAt, type GameEvent, type Outcome, type Report, report } from '~/rules/common/report';
import { listed } from '~/rules/common/words';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import type { D20Character, Maintained } from '~/rules/d20/schema';
import { type Health, healthOf, heldName, isKnockedOut, load, readings } from './status';

type Tally = { amount: number; event: GameEvent; words: (amount: number) => string };

/** The figures whose movement has consequences. */
export type Vitals = { load: number; threshold: number; con: number; health: Health; knockedOut: boolean };

export const vitalsOf = (character: D20Character): Vitals => ({
  load: load(character),
  threshold: affectedSheet(character).threshold.total,
  con: affectedSheet(character).scoreOf('con'),
  health: healthOf(character),
  knockedOut: isKnockedOut(character),
});

/** One action under way: a copy of the character to change in place, and what has happened so far. */
export type Scene = {
  character: D20Character;
  /** As the action found them. */
  before: D20Character;
  /** As they were when consequences were last worked out. */
  vitals: Vitals;
  inDowntime: boolean;
  events: GameEvent[];
  tallies: Map<string, Tally>;
};

/** `before` is for a character who has been changed already, as by an edit. */
export function openScene(from: D20Character, before = from): Scene {
  const character = playable(from);
  // Whatever happens next builds on an undecided roll having worked.
  character.play.undecided = null;
  const vitals = vitalsOf(before);
  // Formats 1 and 2 read death from hit points alone.
  if (vitals.health === 'dead') character.play.dead = true;
  return { character, before, vitals, inDowntime: false, events: [], tallies: new Map() };
}

const moment = ({ character }: Scene, kind: EventKind, text: string): GameEvent =>
  Object.assign(eventAt(character.play.clock, kind, text), { readings: readings(character) });

/** Notes something that recurs. All with one key become one event, at the time of the last. */
export function tally(
  scene: Scene,
  key: string,
  amount: number,
  words: Tally['words'],
  kind: EventKind = 'info',
): void {
  const before = scene.tallies.get(key)?.amount ?? 0;
  // A Map keeps the order of insertion, which this makes the order of time.
  scene.tallies.delete(key);
  scene.tallies.set(key, { amount: before + amount, event: moment(scene, kind, ''), words });
}

/** Everything that has happened, in order. */
export function eventsOf(scene: Scene): GameEvent[] {
  for (const { amount, event, words } of scene.tallies.values()) {
    scene.events.push({ ...event, text: words(amount) });
  }
  scene.tallies.clear();
  return scene.events;
}

export function tell(scene: Scene, text: string, kind: EventKind = 'info'): void {
  eventsOf(scene).push(moment(scene, kind, text));
}

const NAMED_AT_MOST = 8;

/** Ends the maintained powers that `ends` picks, and says which, as they were called in `named`. */
export function endMaintained(
  scene: Scene,
  ends: (held: Maintained) => boolean = () => true,
  named = scene.character,
): void {
  const { character } = scene;
  const ended = character.play.maintained.filter(ends);
  if (ended.length === 0) return;
  character.play.maintained = character.play.maintained.filter((held) => !ends(held));
  const names =
    ended.length > NAMED_AT_MOST
      ? `${ended.length} maintained powers`
      : listed(ended.map((held) => heldName(named, held)));
  tell(scene, `${names} ended.`, 'powerEnded');
}

export const closeScene = (
  scene: Scene,
  kind: Report['kind'],
  title: string,
  details: Partial<Report> = {},
): Outcome<D20Character> => ({
  character: scene.character,
  report: report(kind, title, { events: eventsOf(scene), ...details }),
});
