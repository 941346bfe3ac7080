/** GCS files written from scratch, in version 5's layout. */

const tid = (letter, name) => (letter + name.replace(/\W/g, '')).padEnd(17, '0').slice(0, 17);

export const trait = (name, points, more = {}) => ({ id: tid('t', name), name, calc: { points }, ...more });

export const folder = (name, children, more = {}) => ({
  id: tid('T', name),
  name,
  children,
  calc: { points: children.reduce((total, child) => total + (child.calc?.points ?? 0), 0) },
  ...more,
});

export const skill = (name, difficulty, points, level, more = {}) => ({
  id: tid('s', name),
  name,
  difficulty,
  points,
  ...(level === null ? {} : { calc: { level } }),
  ...more,
});

export const technique = (name, base, modifier, points, level, more = {}) =>
  skill(name, 'h', points, level, {
    id: tid('q', name),
    default: { type: 'skill', name: base, modifier },
    limit: 0,
    ...more,
  });

export const steps = (name, costs, chosen) =>
  costs.map((cost, i) => ({ name: `${name}_${i + 1}`, cost_adj: `${cost}`, disabled: i + 1 !== chosen }));

export const TELEPATHY = { tags: ['Psionics', 'Telepathy'] };

const SCORES = { st: 9, dx: 11, iq: 13, ht: 11, will: 14, per: 12, hp: 10, fp: 12 };

export const attributes = (scores = {}, damage = {}) =>
  Object.entries({ ...SCORES, ...scores })
    .filter(([, value]) => value !== undefined)
    .map(([id, value]) => ({ attr_id: id, adj: 0, damage: damage[id], calc: { value, points: 0 } }));

export const sheet = (more = {}) => ({
  version: 5,
  id: 'AWren000000000000',
  total_points: 200,
  profile: { name: 'Wren' },
  attributes: attributes(),
  ...more,
});

/** A telepath with a level in each of the four places. `grown` is the same character some sessions later. */
export const wren = (grown = false) =>
  sheet({
    attributes: attributes(grown ? { iq: 14 } : {}, { hp: 3 }),
    traits: [
      trait('Telepathy Talent', 10, { levels: 2, points_per_level: 5 }),
      trait('Whisper', grown ? 20 : 12, {
        ...TELEPATHY,
        modifiers: steps('Whisper', [6, 12, 20], grown ? 3 : 2),
      }),
      trait('Still Mind', 12, { ...TELEPATHY, levels: 3, points_per_level: 4 }),
      folder('Jolt 4', [trait('Affliction', 25, { levels: 1, points_per_level: 10 })], {
        tags: ['Telepathy'],
      }),
      folder('Long Arm', [trait('Telekinesis', 30, { levels: 6, points_per_level: 5 })], {
        tags: ['Psionics', 'Psychokinesis'],
      }),
      trait('Energy Reserve', 15, { levels: 5, points_per_level: 3 }),
      trait('Afraid of @Thing@', -5, { replacements: { Thing: 'moths' } }),
    ],
    skills: [
      skill('Whisper', 'iq/h', 4, grown ? 16 : 15, TELEPATHY),
      skill('Jolt', 'will/h', 1, 15, { tags: ['PsionicSkill:Telepathy'] }),
      technique('Far Whisper', 'Whisper', -4, 3, grown ? 14 : 13),
      skill('Sailing', 'dx/a', 2, 11, { specialization: 'Dinghy' }),
    ],
  });

/** The same file as versions 2 and 4 lay it out, with the other ids that they have. */
export function older(version, file) {
  const word = version === 2 ? 'advantage' : 'trait';
  const types = { t: word, T: `${word}_container`, s: 'skill', S: 'skill_container', q: 'technique' };
  const convert = ({ id, tags, levels, children, modifiers, ...row }) => ({
    ...row,
    type: types[id[0]],
    id: `0f-${id}`,
    [version === 2 ? 'categories' : 'tags']: tags,
    levels: version === 2 ? levels?.toString() : levels,
    modifiers: modifiers?.map(({ cost_adj, ...rest }) => ({
      ...rest,
      cost: Number(cost_adj),
      cost_type: 'points',
    })),
    children: children?.map(convert),
  });
  const { traits, skills, ...rest } = file;
  return {
    ...rest,
    type: 'character',
    version,
    [`${word}s`]: traits.map(convert),
    skills: skills.map(convert),
  };
}
