import { both, CERTAIN, IMPOSSIBLE, type Odds } from '~/rules/common/dice/odds';
import { nameKey } from '~/rules/common/words';
import { partsOf, weakLinks } from './graph';
import { type GestaltGroup, leaderAmong, rulingsUnder, type Seat, sharedPowers } from './group';
import { type PartPlan, planPart } from './part';
import { LINKING_ABILITIES } from './profile';
import { namesWithVerb } from './words';

/** `weak` marks a member whose critical failure would split the others. */
export type SeatPlan = PartPlan & { seat: Seat; weak: boolean };

type LinkUpPlan = {
  parts: SeatPlan[];
  /** Everything that stands in the way. Nobody rolls until it is empty. */
  problems: string[];
  allJoin: Odds;
};

/** Names those who lack the power that most of the others have. */
function powerProblem(seats: Seat[]): string | null {
  if (sharedPowers(seats).length > 0) return null;
  const powers = new Map(seats.flatMap(({ psi }) => psi.powers.map((name) => [nameKey(name), name])));
  const [nearest] = [...powers]
    .map(([key, name]) => ({
      name,
      lacking: seats.filter(({ psi }) => !psi.powers.some((own) => nameKey(own) === key)),
    }))
    .sort((a, b) => a.lacking.length - b.lacking.length);
  return `No power is shared by everyone${nearest ? `: ${namesWithVerb(nearest.lacking, 'lacks', 'lack')} ${nearest.name}` : ''}.`;
}

function connectionProblem({ seats, gestalt }: GestaltGroup): string | null {
  const ids = seats.map((seat) => seat.id);
  const [largest = []] = partsOf(ids, gestalt.links).sort((a, b) => b.length - a.length);
  const apart = seats.filter((seat) => !largest.includes(seat.id));
  return apart.length > 0 ? `${namesWithVerb(apart, 'is', 'are')} not linked to the rest.` : null;
}

/** A distant member's own link is checked with their part. Between two who touch others, either can make it. */
function mentalProblems({ seats, gestalt }: GestaltGroup): string[] {
  const unable = new Map(
    seats.filter((seat) => !seat.distant && seat.psi.reach === 'none').map((s) => [s.id, s]),
  );
  return gestalt.links.flatMap(({ kind, fromId, toId }) => {
    const [from, to] = [unable.get(fromId), unable.get(toId)];
    return kind === 'mental' && from && to
      ? `For their mental link, ${from.name} or ${to.name} needs ${LINKING_ABILITIES}.`
      : [];
  });
}

/** `size` differs from the seats only across tablets, where someone can leave between two members' rolls. */
export function planLinkUp(group: GestaltGroup, size = group.seats.length): LinkUpPlan {
  const { seats, gestalt } = group;
  const rulings = rulingsUnder(group, leaderAmong(group, seats));
  const ids = seats.map((seat) => seat.id);
  const weak = weakLinks(ids, gestalt.links);
  const parts = seats.map((seat): SeatPlan => {
    const request = { ...seat, size, modifiers: [...gestalt.modifiers, ...seat.modifiers] };
    return { ...planPart(seat, request, rulings), seat, weak: weak.has(seat.id) };
  });
  const problems =
    seats.length < 2
      ? ['A gestalt takes at least two psis.']
      : [
          powerProblem(seats),
          connectionProblem(group),
          ...mentalProblems(group),
          ...parts.map((part) => part.refusal),
          ...seats.map(
            ({ name, otherGestalt }) =>
              otherGestalt &&
              `${name} is already in another gestalt, “${otherGestalt}”, and must leave it first.`,
          ),
        ].filter((problem) => problem !== null);
  const allJoin = problems.length > 0 ? IMPOSSIBLE : parts.map((part) => part.odds).reduce(both, CERTAIN);
  return { parts, problems, allJoin };
}
