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

export const item = (description, quantity, weight, extended, more = {}) => ({
  id: tid('e', description),
  description,
  quantity,
  calc: { weight, extended_weight: extended },
  ...more,
});

export const weapon = (letter, usage, calc, more = {}) => ({ id: tid(letter, usage), usage, calc, ...more });

/** Someone with no psi, and with everything else. The pouches halve the weight of what is in them. */
export const ranger = () =>
  sheet({
    attributes: attributes({ basic_speed: 6, basic_move: 7 }),
    settings: { body_type: { locations: [{ id: 'torso', calc: { dr: { all: 3, crushing: -2 } } }] } },
    calc: { dodge: [10, 9, 8, 7, 6], move: [7, 5, 4, 2, 1], basic_lift: '8 kg' },
    traits: [
      trait('Natural Attacks', 0, {
        weapons: [
          weapon('w', 'Punch', { level: 11, damage: '1d-3 cr', parry: '8' }),
          weapon('w', 'Bite', {}, { hide: true }),
        ],
      }),
      trait('Quick', 15, { features: [{ type: 'attribute_bonus', attribute: 'dodge', amount: 1 }] }),
    ],
    skills: [skill('Axe', 'dx/a', 8, 13)],
    spells: [skill('Glow', 'iq/h', 2, 12, { id: tid('p', 'Glow'), casting_cost: '1', duration: '1 min' })],
    equipment: [
      item('Axe', 1, '4 lb', '4 lb', {
        equipped: true,
        weapons: [
          weapon(
            'w',
            'Swung',
            { level: 13, damage: '1d+2 cut', parry: '9U' },
            { defaults: [{ type: 'skill', name: 'Axe' }] },
          ),
          weapon('W', 'Thrown', { level: 8, damage: '1d+2 cut', range: '9/13' }, { accuracy: '2' }),
        ],
      }),
      item('Light pouch', 2, '1 lb', '5 lb', {
        children: [item('Salve', 3, '16 oz', '3 lb', { uses: 2, max_uses: 3 })],
      }),
      item('Spare bow', 1, '2 lb', '2 lb', { weapons: [weapon('W', 'Shot', { level: 6 })] }),
    ],
    other_equipment: [item('Anvil', 1, '50 kg', '50 kg', { equipped: true })],
  });
