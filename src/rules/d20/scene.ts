import { playable } from '~/rules/common/character';
import { type GameEvent, type Outcome, type Report, report, type Tone } from '~/rules/common/report';
import { listed } from '~/rules/common/words';
import type { D20Character, Maintained } from './schema';
import { threshold } from './sheet';
import { heldName, readings } from './status';

type Tally = { amount: number; event: Omit<GameEvent, 'text'>; words: (amount: number) => string };

/** One action under way: a copy of the character to change in place, and what has happened so far. */
export type Scene = {
  character: D20Character;
  threshold: number;
  events: GameEvent[];
  tallies: Map<string, Tally>;
};

export function openScene(from: D20Character): Scene {
  const character = playable(from);
  // Whatever happens next builds on an undecided roll having worked.
  character.play.undecided = null;
  return { character, threshold: threshold(from.sheet).total, events: [], tallies: new Map() };
}

const moment = ({ character }: Scene, tone: Tone): Tally['event'] => ({
  clock: character.play.clock,
  tone,
  readings: readings(character),
});

/** Notes something that recurs. All of a kind become one event, at the time of the last. */
export function tally(scene: Scene, kind: string, amount: number, words: Tally['words']): void {
  const before = scene.tallies.get(kind)?.amount ?? 0;
  // A Map keeps the order of insertion, which this makes the order of time.
  scene.tallies.delete(kind);
  scene.tallies.set(kind, { amount: before + amount, event: moment(scene, 'plain'), words });
}

/** Everything that has happened, in order. */
export function eventsOf(scene: Scene): GameEvent[] {
  for (const { amount, event, words } of scene.tallies.values()) {
    scene.events.push({ ...event, text: words(amount) });
  }
  scene.tallies.clear();
  return scene.events;
}

export function tell(scene: Scene, text: string, tone: Tone = 'plain'): void {
  eventsOf(scene).push({ ...moment(scene, tone), text });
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
  tell(scene, `${names} ended.`);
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
