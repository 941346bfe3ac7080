import { describe, expect, test } from 'vitest';
import { chance } from '~/rules/common/dice/odds';
import { assemble } from '~/rules/gurps/gestalt/assemble';
import { dissolve, leave, linkUp, pickPart, tryAgain } from '~/rules/gurps/gestalt/link-up';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { planOwnPart, rollOwnPart, sizeModifier } from '~/rules/gurps/gestalt/part';
import { planLinkUp } from '~/rules/gurps/gestalt/plan';
import { readings } from '~/rules/gurps/play/status';
import { cripple, planCheck } from '~/rules/gurps/psi/crippling';
import { loaded } from '../../../dice';
import { bonus, spending, telepath, told, withAbility, withPlay, withSheet } from '../telepath';
import {
  act,
  drawn,
  editing,
  FAILS,
  FUMBLES,
  groupOf,
  guest,
  joined,
  link,
  linked,
  reread,
  roles,
  stored,
} from './groups';

const levels = (group) => planLinkUp(group).parts.map((part) => part.level?.total ?? null);
const problems = (group) => planLinkUp(group).problems;

describe('worked examples', () => {
  test('a gestalt of 2, 6 and 9 is at +4, 0 and −3', () => {
    expect([2, 6, 9].map(sizeModifier)).toEqual([4, 0, -3]);
    expect(['AB', 'ABCDEF', 'ABCDEFGHI'].map((names) => levels(groupOf(names))[0])).toEqual([14, 10, 7]);
  });

  test('in a line of four, B failing bridges, and failing critically cuts A off', () => {
    const line = groupOf('ABCD');
    expect(roles(linked(line, { B: FAILS }))).toEqual({ A: 'joined', B: 'bridge', C: 'joined', D: 'joined' });
    expect(roles(linked(line, { B: FUMBLES }))).toEqual({
      A: 'cutOff',
      B: 'criticalFailure',
      C: 'joined',
      D: 'joined',
    });
  });

  test('a circle of four survives one critical failure', () => {
    expect(joined(linked(groupOf('ABCD', { shape: 'circle' }), { B: FUMBLES }))).toBe('ACD');
  });

  test('the sample, distant in a gestalt of three, rolls Telesend 15 + 3 − 2', () => {
    const { level } = planLinkUp(groupOf([stored('A'), 'B', 'C'], drawn('A~B B-C'))).parts[0];
    expect(level).toEqual({
      parts: [
        { label: 'Telesend skill', value: 15 },
        { label: 'Gestalt of 3', value: 3 },
        { label: 'One-way link', value: -2 },
      ],
      total: 16,
    });
  });
});

describe('levels', () => {
  test('any touch link makes a member near, with their highest psi skill', () => {
    expect(levels(groupOf([stored('A'), 'B', 'C'], drawn('A~B A-C')))[0]).toBe(16 + 3);
  });

  test.each([
    ['Telereceive', 15],
    ['telespeak (Broadcast)', 15],
    ['Telescan', 13],
  ])('with Telesend and %s, a distant member starts from %i', (name, level) => {
    const psi = withAbility(stored('A'), 'mind-shield', { name });
    expect(levels(groupOf([psi, 'B'], drawn('A~B')))[0]).toBe(level + 4);
  });

  test('a crippled ability lends neither its skill nor its link', () => {
    const without = (id) => cripple(stored('A'), id, null).character;
    expect(levels(groupOf([without('suggestion'), 'B']))[0]).toBe(15 + 4);
    expect(problems(groupOf([without('telesend'), 'B'], drawn('A~B')))).toHaveLength(1);
  });

  test('pinned, shared and personal modifiers all count, and only those for linking', () => {
    const psi = withPlay(stored('A'), { pinned: [...bonus(1, 'link'), ...bonus(50)] });
    const group = groupOf([psi, 'B'], { modifiers: bonus(-4, 'link') });
    group.participants[1].modifiers = bonus(2, 'link');
    expect(levels(group)).toEqual([16 + 4 + 1 - 4, 10 + 4 - 4 + 2]);
  });

  test('Gestalt Familiarity joins, and a level under 3 fails, both without dice', () => {
    const group = groupOf([guest('A', { familiarity: true }), 'B', guest('C', { familiarity: true })], {
      modifiers: bonus(-11, 'link'),
    });
    expect(planLinkUp(group).parts.map((part) => chance(part.odds))).toEqual([1, 0, 1]);
    const rolled = reread(group, linkUp(group, new Map(), loaded()));
    expect(roles(rolled)).toEqual({ A: 'joined', B: 'bridge', C: 'joined' });
  });
});

describe('checks before rolling', () => {
  const mute = (name) => guest(name, { reach: 'none' });
  test.each([
    [groupOf('A'), 'A gestalt takes at least two psis.'],
    [
      groupOf(['A', 'B', guest('C', { powers: ['Vampirism'] })]),
      'No power is shared by everyone: C lacks Telepathy.',
    ],
    [groupOf('ABCDE', drawn('A-B C-D D-E')), 'A and B are not linked to the rest.'],
    [
      groupOf(['A', mute('B')], drawn('A~B')),
      'B is distant, and needs Telesend, Telereceive or Telespeak to link.',
    ],
    [
      groupOf(['A', mute('B'), mute('C'), 'D'], drawn('A-B B~C C-D')),
      'For their mental link, B or C needs Telesend, Telereceive or Telespeak.',
    ],
    [groupOf([spending(stored('A'), { fp: 22 }), 'B']), 'A is unconscious.'],
    [groupOf([withSheet(stored('A'), { skills: [], abilities: [] }), 'B']), 'A has no psi skill to roll.'],
  ])('%#: says what is wrong, and refuses', (group, problem) => {
    expect(problems(group)).toEqual([problem]);
    expect(() => link(group)).toThrow(problem);
  });

  test('powers match whatever their case and spacing', () => {
    expect(problems(groupOf([stored('A'), guest('B', { powers: [' psychoKINESIS'] })]))).toEqual([]);
  });

  test('a total that 3d6 cannot give names its member', () => {
    expect(() => link(groupOf('AB'), { B: 19 })).toThrow('B: 3d6 gives a whole number from 3 to 18.');
  });
});

describe('linking up', () => {
  test('takes a second and no QP, and rolls only what was not typed', () => {
    const group = groupOf([stored('A'), stored('B')]);
    const all = act(group, linkUp(group, new Map([['A', 9]]), loaded()), loaded(1, 2, 4)).outcomes;
    const [outcomes, news] = [all.slice(0, 2), all.slice(2)];
    expect(outcomes.map(({ report }) => report.rolls[0].natural)).toEqual([9, 7]);
    expect(outcomes.map(({ character }) => character.play.clock)).toEqual([1, 1]);
    expect(readings(outcomes[0].character)).toEqual(readings(telepath()));
    expect(news.map(told)).toEqual([['Joins a gestalt of two.'], ['Joins a gestalt of two.']]);
  });

  test('a critical failure owes a crippling check on the skill rolled', () => {
    const [{ character }] = linked(groupOf([stored('A'), 'B', 'C'], drawn('A~B B-C')), {
      A: FUMBLES,
    }).participants;
    expect(planCheck(character).abilities.map((row) => row.name)).toEqual(['Telesend']);
  });

  test('a failure passes on touch, and no mental link', () => {
    expect(joined(linked(groupOf('ABCDE', drawn('A~B B~C C-D D-E')), { B: FAILS }))).toBe('CDE');
    expect(joined(linked(groupOf('ABCD', drawn('A~B B-C C-D')), { B: FAILS }))).toBe('CD');
  });

  test('a member who succeeds but is cut off is never said to be linked', () => {
    const group = groupOf([stored('A'), 'B', 'C', 'D']);
    const { outcomes } = act(group, link(group, { B: FUMBLES }));
    expect(outcomes.map(({ report }) => report.verdict)).toEqual(['Ready', 'Cut off']);
  });

  test('one member alone is no gestalt', () => {
    expect(roles(linked(groupOf('AB'), { B: FAILS }))).toEqual({ A: 'cutOff', B: 'failed' });
  });

  test('a tie waits for the player, and the pick holds when that part shrinks', () => {
    const tied = linked(groupOf('ABCDE'), { C: FUMBLES });
    expect([joined(tied), membershipOf(tied).tied.length]).toEqual(['', 2]);
    const picked = reread(tied, pickPart(tied, 'E'));
    expect(joined(picked)).toBe('DE');
    expect(joined(reread(picked, leave(picked, 'D')))).toBe('');
    expect(() => pickPart(picked, 'A')).toThrow('no such tie');
  });
});

describe('afterwards', () => {
  const again = (group) => reread(group, tryAgain(group.gestalt));

  test('trying again is a repeated attempt for those whose own roll failed, until they succeed', () => {
    const first = linked(groupOf([stored('A'), stored('B'), stored('C'), stored('D')]), { B: FUMBLES });
    expect(levels(again(first))).toEqual([18, 17, 18, 18]);
    const second = linked(again(first), { B: 17 });
    expect(second.participants.map((member) => readings(member.character).fp)).toEqual([11, 10, 11, 11]);
    expect(levels(again(second))).toEqual([18, 16, 18, 18]);
    expect(levels(again(linked(again(second))))).toEqual([18, 18, 18, 18]);
  });

  test('someone who faints from the FP of a repeat is not counted as joining', () => {
    const first = linked(groupOf([stored('A'), spending(stored('B'), { fp: 21 }), 'C']), { B: 17 });
    const [, b, a, ...more] = act(again(first), link(again(first))).outcomes.map(told);
    expect(more).toEqual([]);
    expect([a, b]).toEqual([['Joins a gestalt of two.'], ['Cannot aid the gestalt.', 'Falls unconscious.']]);
  });

  test('the repeat follows the leader’s ruling 11', () => {
    const group = groupOf([stored('A'), stored('B', { repeatPenalty: 3, repeatFp: 2 })], { leaderId: 'B' });
    const [part] = planLinkUp(again(linked(group, { A: 17 }))).parts;
    expect([part.level.total, part.fp]).toEqual([17, 2]);
  });

  test('dissolving keeps the lineup and forgets the failures and modifiers', () => {
    const group = groupOf('ABC', { modifiers: bonus(1, 'link') });
    expect(dissolve(tryAgain(linked(group, { B: FAILS }).gestalt))).toEqual(groupOf('ABC').gestalt);
  });

  test('leaving can cut others off, and tells those it concerns', () => {
    const group = linked(groupOf([stored('A'), stored('B'), stored('C'), 'D']));
    const left = leave(group, 'B');
    expect(roles(reread(group, left))).toEqual({ A: 'cutOff', C: 'joined', D: 'joined' });
    expect(act(group, left).outcomes.map(told)).toEqual([
      ['Is cut off from the gestalt.'],
      ['Leaves the gestalt.'],
    ]);
  });

  test.each([
    ['binned', (one) => ({ ...one, binnedAt: 1 }), 'CD'],
    ['removed', () => null, 'CD'],
    ['knocked out', (one) => spending(one, { fp: 22 }), 'ACD'],
    ['renamed', (one) => ({ ...one, name: 'Z' }), 'AZCD'],
    ['left without the shared power', (one) => withSheet(one, { powers: [], skills: [], abilities: [] }), ''],
  ])('a member who is %s is read as they now are', (_, revise, left) => {
    expect(joined(editing(linked(groupOf(['A', stored('B'), 'C', 'D'])), 'B', revise))).toBe(left);
  });

  test('a fainted member comes back on waking, though someone else left meanwhile', () => {
    const group = linked(groupOf([stored('A'), 'B', 'C', 'D'], drawn('A~B B-C C-D')));
    const fainted = editing(group, 'A', (one) => spending(one, { fp: 22 }));
    const fewer = reread(fainted, leave(fainted, 'D'));
    expect([joined(fewer), joined(editing(fewer, 'A', () => stored('A')))]).toEqual(['BC', 'ABC']);
  });

  test('a binned member keeps their place, and so do those linked through them', () => {
    const group = linked(groupOf(['A', stored('B'), 'C', 'D', 'E']));
    const binned = editing(group, 'B', (one) => ({ ...one, binnedAt: 1 }));
    const fewer = reread(binned, leave(binned, 'E'));
    expect([joined(fewer), joined(editing(fewer, 'B', () => stored('B')))]).toEqual(['CD', 'ABCD']);
    const anew = editing(again(fewer), 'B', () => stored('B'));
    expect(anew.gestalt.links).toEqual(drawn('A-B B-C C-D').links);
  });

  test('a psi who has joined one gestalt cannot link up in another', () => {
    const other = { ...linked(groupOf([stored('A'), 'B'])).gestalt, id: 'other', name: 'Choir' };
    const { gestalt, defaults } = groupOf([stored('A'), 'C']);
    expect(
      planLinkUp(assemble({ gestalt }, [stored('A')], defaults, [{ gestalt: other }, { gestalt }])).problems,
    ).toEqual(['A is already in another gestalt, “Choir”, and must leave it first.']);
  });

  test('a distant member who loses their linking ability is cut off', () => {
    const group = linked(groupOf([stored('A'), guest('B', { reach: 'none' }), 'C'], drawn('A~B B-C')));
    expect(joined(group)).toBe('ABC');
    expect(joined(editing(group, 'A', (one) => cripple(one, 'telesend', null).character))).toBe('BC');
  });

  test('a file that repeats a character, or links to nobody, is read without them', () => {
    const { gestalt, participants, defaults } = groupOf([stored('A'), 'B'], drawn('A-B A-X B-B'));
    const members = [...gestalt.members, { ...gestalt.members[0], id: 'twin' }];
    expect(
      assemble({ gestalt: { ...gestalt, members } }, [participants[0].character], defaults).gestalt,
    ).toEqual({
      ...gestalt,
      ...drawn('A-B'),
    });
  });
});

describe('one’s own part', () => {
  const part = { size: 3, distant: true, failures: 0, modifiers: [] };

  test('is the roll that the whole group would make', () => {
    expect(planOwnPart(telepath(), part).level.total).toBe(16);
    expect(told(rollOwnPart(telepath(), part, loaded(3, 3, 3)))).toEqual([
      'Joins the gestalt, unless cut off from it.',
    ]);
  });

  test('pays for a repeat, and owes a check on a critical failure', () => {
    const { character, report } = rollOwnPart(
      telepath(),
      { ...part, failures: 2, dice: { link: 17 } },
      loaded(),
    );
    expect([report.rolls[0].target, readings(character).fp, character.play.checksDue.length]).toEqual([
      14, 10, 1,
    ]);
  });

  test('gives no aid if the repeat leaves the character unconscious', () => {
    const weary = spending(telepath(), { fp: 21 });
    expect(told(rollOwnPart(weary, { ...part, failures: 1 }, loaded(3, 3, 3)))).toEqual([
      'Cannot aid the gestalt.',
      'Falls unconscious.',
    ]);
  });

  test('is refused from a distance without a linking ability', () => {
    const mute = withAbility(telepath(), 'telesend', { name: 'Aspect' });
    expect(() => rollOwnPart(mute, part, loaded())).toThrow('needs Telesend');
  });
});
