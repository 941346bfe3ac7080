import { pick } from 'es-toolkit';
import { nameOf } from '~/rules/common/character';
import type { Roller, TypedDice } from '~/rules/common/dice/dice';
import { D20 } from '~/rules/common/dice/dice';
import { formulaName } from '~/rules/common/dice/formula';
import type { Odds } from '~/rules/common/dice/odds';
import { CERTAIN, chance } from '~/rules/common/dice/odds';
import { refuse } from '~/rules/common/refusal';
import type { Outcome, Report, Roll } from '~/rules/common/report';
import type { RollPlan, RollRequest } from '~/rules/common/rolls/checks';
import { swingKey } from '~/rules/common/rolls/checks';
import { namedModifiers, sumOf } from '~/rules/common/rolls/modifiers';
import type { Offer } from '~/rules/common/rolls/offer';
import { offeredBy } from '~/rules/common/rolls/situations';
import { counted } from '~/rules/common/words';
import { EXERTION_WARNING, payForExertion } from '~/rules/d20/body/wounds';
import { afterAction } from '~/rules/d20/play/after-action';
import { closeScene, openScene, tell } from '~/rules/d20/play/scene';
import { healthOf, incapacity } from '~/rules/d20/play/status';
import { rollCheck, verdictOf } from '~/rules/d20/psi/activation-rolls';
import type { D20Character } from '~/rules/d20/schema';
import { attackLine } from '~/rules/d20/sheet/words';
import { interruptTimer } from '~/rules/d20/time/meditation';
import { sittingWarning } from '~/rules/d20/time/sitting-warning';
import type { D20Attack } from './attack';
import { bonusesLine, offeredFullAttacks, swingsOf } from './attack';
import { attackDamageProblem } from './attack-damage';
import { automatic, chances, hitsAc } from './check-odds';
import { rollBlow, sideDice, weaponDamage } from './damage-roll';
import { checkFor } from './sheet-check';
import type { SheetRoll } from './sheet-rolls';
import { attackRoll, attacksAtHand, changesTo, fullAttackName } from './sheet-rolls';

const MOST_SWINGS = 50;

/** One attack roll, with the request as it reads for that roll alone. */
type Swing = { name: string; roll: SheetRoll; attack: D20Attack; request: RollRequest };

type Attacks = { name: string; isFull: boolean; swings: Swing[] };

function diceOfSwing(dice: TypedDice = {}, index: number): TypedDice {
  const prefix = swingKey(index, '');
  return Object.fromEntries(
    Object.entries(dice).flatMap(([key, total]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), total]] : [],
    ),
  );
}

/** The attack or full attack that a request names, if it names one. */
function attacksOf(character: D20Character, request: RollRequest): Attacks | null {
  const attacks = attacksAtHand(character);
  const attack = attacks.find((one) => attackRoll(one).key === request.key);
  if (attack) {
    const roll = attackRoll(attack, swingsOf(attack)[request.swing ?? 0]);
    return { name: attack.name, isFull: false, swings: [{ name: attack.name, roll, attack, request }] };
  }
  const all = offeredFullAttacks(attacks);
  const index = all.findIndex(({ key }) => key === request.key);
  const swings = all[index]?.attacks.flatMap((attack) =>
    swingsOf(attack).map((bonus, i, { length }) => ({
      attack,
      roll: attackRoll(attack, bonus),
      name: length > 1 ? `${attack.name} ${i + 1}` : attack.name,
    })),
  );
  if (!swings) return null;
  return {
    name: fullAttackName(index),
    isFull: true,
    swings: swings.map((swing, i) => ({
      ...swing,
      request: {
        ...request,
        dc: request.dcs ? request.dcs[i] : request.dc,
        dice: diceOfSwing(request.dice, i),
      },
    })),
  };
}

function planSwing(
  character: D20Character,
  { name, roll, attack, request }: Swing,
): RollPlan & { name: string } {
  const check = checkFor(character, roll, request);
  const changes = changesTo(character, roll);
  const damage = weaponDamage(character, attack, request);
  const problem = attackDamageProblem(attack.damage);
  const { touch = false, ranged = false, automatic, further = [] } = attack;
  const shift = check.bonus.total - roll.bonus;
  return {
    name,
    notes: attackLine(attack),
    dice: D20,
    sum: check.bonus,
    rollUnder: false,
    asks: automatic ? null : touch ? 'Target touch AC' : 'Target AC',
    ...(automatic ? { odds: CERTAIN, needs: null, automatic } : chances(check)),
    damage: damage.main && formulaName(damage.main),
    moreDice: sideDice(attack, damage),
    attack: { touch, ranged },
    ...(further.length > 0 && { bonuses: bonusesLine(attack, shift).split('/') }),
    situational: offeredBy(changes, damage.main && damage.changes),
    reminders: changes.reminders,
    warning:
      [changes.warning, healthOf(character) === 'disabled' && EXERTION_WARNING, sittingWarning(character)]
        .filter(Boolean)
        .join(' ') || null,
    refusal:
      incapacity(character, `roll ${attack.name}`) ??
      (problem && `The damage of ${attack.name} cannot be read. ${problem}`),
  };
}

/** That at least one of them hits. In a long list, so many throws would not fit a number exactly. */
function oddsOfAny(all: (Odds | null)[]): Odds | null {
  if (!all.every((odds) => odds !== null)) return null;
  const allMiss = all.reduce((product, odds) => product * (1 - chance(odds)), 1);
  return { ways: 1 - allMiss, outOf: 1 };
}

/** Null if the request names no attack. */
export function planAttacks(character: D20Character, request: RollRequest): RollPlan | null {
  const attacks = attacksOf(character, request);
  const swings = attacks?.swings.slice(0, MOST_SWINGS).map((swing) => planSwing(character, swing));
  const first = swings?.[0];
  if (!attacks || !first) return null;
  if (!attacks.isFull) return first;
  const tooMany =
    attacks.swings.length > MOST_SWINGS ? `A full attack has at most ${MOST_SWINGS} rolls.` : null;
  return {
    ...pick(first, ['dice', 'sum', 'rollUnder', 'reminders', 'warning']),
    notes: '',
    asks: 'Target AC',
    odds: oddsOfAny(swings.map(({ odds }) => odds)),
    needs: null,
    damage: null,
    swings,
    situational: offeredBy(...swings.map(({ situational = [] }) => ({ situational }))),
    refusal: tooMany ?? swings.find(({ refusal }) => refusal)?.refusal ?? null,
  };
}

type Swung = { rolls: Roll[]; hit: boolean | null; verdict: string; offer: Offer | null };

function swing(character: D20Character, { name, roll, attack, request }: Swing, roller: Roller): Swung {
  const { dice = {}, dc } = request;
  const check = checkFor(character, roll, request);
  const { touch, ranged } = attack;
  const from = { from: nameOf(character), system: character.system, cause: attack.name, touch, ranged };
  const damage = weaponDamage(character, attack, request);
  if (attack.automatic) {
    const blow = rollBlow(attack, damage, null, dice, roller);
    return { rolls: blow.rolls, hit: true, verdict: 'Hit', offer: { ...from, ...blow.offer } };
  }
  const { rolls, success: hit } = rollCheck(name, check, roller, dice);
  const [main] = rolls;
  if (automatic(check, main.natural) === false) return { rolls, hit, verdict: 'Miss', offer: null };

  const again = {
    ...check,
    bonus: sumOf([...check.bonus.parts, ...namedModifiers(character, request, 'confirm')]),
  };
  const blow = rollBlow(attack, damage, main.natural >= attack.threat ? again : null, dice, roller);
  return {
    rolls: hit === false ? rolls : [main, ...blow.rolls],
    hit,
    verdict: hit && blow.critical ? 'Critical hit' : verdictOf(check, main),
    offer: {
      ...from,
      ...hitsAc(check, main.natural),
      ...(typeof dc === 'number' && { judged: dc }),
      ...blow.offer,
    },
  };
}

function fullReport(swung: Swung[]): Partial<Report> {
  const hits = swung.filter(({ hit }) => hit).length;
  const isJudged = swung.every(({ hit }) => hit !== null);
  return {
    verdict: isJudged ? `${hits} of ${swung.length} hit` : counted(swung.length, 'attack'),
    tone: !isJudged ? 'plain' : hits > 0 ? 'success' : 'failure',
    offers: swung.flatMap(({ offer }, swing) => (offer ? { ...offer, swing } : [])),
  };
}

/** Rolls an attack or a full attack that `planAttacks` allows, as one action. */
export function makeAttacks(
  character: D20Character,
  request: RollRequest,
  roller: Roller,
): Outcome<D20Character> {
  const { name, isFull, swings } =
    attacksOf(character, request) ?? refuse('That roll is no longer on the sheet.');
  const swung = swings.map((one) => swing(character, one, roller));
  const scene = openScene(character);
  const subject = request.subject?.trim();
  if (subject) tell(scene, `Aimed at ${subject}.`);
  for (const [i, { verdict }] of swung.entries()) {
    if (verdict === 'Critical hit') tell(scene, `Critical hit with ${swings[i]?.name}.`);
  }
  interruptTimer(scene);
  scene.character.play.slept = 0;
  if (healthOf(character) === 'disabled') payForExertion(scene);
  afterAction(scene);
  const [{ verdict, hit, offer }] = swung as [Swung];
  return closeScene(scene, 'roll', name, {
    rolls: swung.flatMap(({ rolls }) => rolls),
    ...(isFull
      ? fullReport(swung)
      : { verdict, tone: hit === null ? 'plain' : hit ? 'success' : 'failure', ...(offer && { offer }) }),
  });
}
