import { isObject, type JsonObject } from '~/formats/file/json';
import { withoutExtension } from '~/formats/packs/pack';
import { refuse } from '~/rules/common/refusal';
import { SAVE_AGAIN } from './detect';
import { allRows, type GcsRow, leaves, numberOf, objectOf, objects, readRows, textOf } from './row';

type GcsAttribute = { id: string; name: string; value: number; damage: number; points: number };

export type GcsFile = {
  isCharacter: boolean;
  id: string;
  name: string;
  /** Bare base64, at whatever size. */
  portrait: string;
  totalPoints: number | null;
  attributes: GcsAttribute[];
  traits: GcsRow[];
  skills: GcsRow[];
  spells: GcsRow[];
  notes: string[];
  equipment: GcsRow[];
  /** Owned, but not carried. */
  otherEquipment: GcsRow[];
  /** The figures that GCS worked out for the whole sheet, such as Dodge. */
  calc: JsonObject;
  hitLocations: JsonObject[];
};

const NEWEST = 5;

function readAttributes(json: JsonObject): GcsAttribute[] {
  const names = new Map(
    objects(objectOf(json.settings).attributes).map((given) => [
      given.id,
      textOf(given.full_name) || textOf(given.name),
    ]),
  );
  // Separators have no calc.
  return objects(json.attributes).flatMap(({ attr_id, calc, damage }) =>
    isObject(calc)
      ? {
          id: textOf(attr_id).toLowerCase(),
          name: names.get(attr_id) || textOf(attr_id),
          value:
            numberOf('value' in calc ? calc.value : 0) ??
            refuse(`Its ${textOf(attr_id).toUpperCase()} is not a number. ${SAVE_AGAIN}`),
          damage: numberOf(damage) ?? 0,
          points: numberOf(calc.points) ?? 0,
        }
      : [],
  );
}

export function gcsFileOf(json: JsonObject, fileName: string): GcsFile {
  const version = numberOf(json.version) ?? 0;
  if (version < 2)
    refuse(`It is in version ${version} of GCS’s format, which holds no worked-out levels. ${SAVE_AGAIN}`);
  if (version > NEWEST)
    refuse(
      `It is in version ${version} of GCS’s format, and Mindkeep reads up to version ${NEWEST}. Look for a newer Mindkeep.`,
    );

  const isCharacter = json.type === 'character' || 'attributes' in json || /^A.{16}$/.test(textOf(json.id));
  const attributes = readAttributes(json);
  if (isCharacter && attributes.length === 0) refuse(`It holds no worked-out attributes. ${SAVE_AGAIN}`);

  const profile = objectOf(json.profile);
  const settings = objectOf(json.settings);
  const rows = readRows(json.rows, 'other');
  return {
    isCharacter,
    id: textOf(json.id),
    name: textOf(profile.name).normalize() || withoutExtension(fileName) || 'Unnamed',
    portrait: textOf(profile.portrait),
    totalPoints: numberOf(json.total_points),
    attributes,
    traits: [
      ...readRows(json.traits ?? json.advantages, 'trait'),
      ...rows.filter((row) => row.kind === 'trait'),
    ],
    skills: [
      ...readRows(json.skills, 'skill'),
      ...rows.filter((row) => row.kind === 'skill' || row.kind === 'technique'),
    ],
    spells: leaves(readRows(json.spells, 'other')),
    notes: allRows(readRows(json.notes, 'other')).flatMap(({ notes }) => notes || []),
    equipment: readRows(json.equipment, 'other'),
    otherEquipment: readRows(json.other_equipment, 'other'),
    calc: objectOf(json.calc),
    hitLocations: objects(objectOf(settings.body_type ?? settings.hit_locations).locations),
  };
}
