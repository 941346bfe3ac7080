import { partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import { isAtHand } from '~/rules/common/body/gear';
import { changesLine } from '~/rules/common/effects/effect-words';
import { counted, listed } from '~/rules/common/words';
import { encumbrance } from '~/rules/gurps/body/movement';
import { DEFAULT_GURPS_RULINGS, type GurpsAttack, type GurpsSheet } from '~/rules/gurps/schema';
import { newGurpsCharacter } from '~/rules/gurps/sheet/build';
import { GURPS_RULES } from '~/rules/gurps/system';
import { Fold } from '~/ui/Fold';

const MOST_NAMED = 200;

const attackLine = ({ name, level, damage }: GurpsAttack): string =>
  [`${name} ${level ?? ''}`.trim(), damage].filter(Boolean).join(', ');

/** What a GCS sheet brings besides its psi. */
export function GcsContents({ sheet }: { sheet: GurpsSheet }): ReactElement {
  const [spells, skills] = partition(sheet.otherSkills, ({ spell }) => spell === true);
  const withLevel = ({ name, level }: (typeof skills)[number]): string => `${name} ${level ?? ''}`.trim();
  const parts = [
    { title: 'Skills', noun: 'skill', lines: skills.map(withLevel) },
    { title: 'Spells', noun: 'spell', lines: spells.map(withLevel) },
    {
      title: 'Attacks',
      noun: 'attack',
      lines: sheet.attacks.filter((attack) => isAtHand(sheet.gear, attack)).map(attackLine),
    },
    {
      title: 'Gear',
      noun: 'item',
      lines: sheet.gear.map(({ name, quantity }) => (quantity === 1 ? name : `${name} ×${quantity}`)),
    },
  ].filter(({ lines }) => lines.length > 0);
  const counting = [...sheet.otherTraits, ...sheet.gear].filter(({ changes }) => changes);
  const unhurt = { ...newGurpsCharacter('', { id: 'preview', now: 0 }, DEFAULT_GURPS_RULINGS), sheet };
  const defences = GURPS_RULES.defences(unhurt).map(({ label, sum }) => `${label} ${sum.total}`);
  const load = encumbrance(sheet);
  return (
    <Fold
      title="The rest of the sheet"
      hint={listed(parts.map(({ noun, lines }) => counted(lines.length, noun)))}
    >
      <p>
        <strong>Unhurt:</strong> {defences.join(', ')}.
        {load.weight > 0 &&
          ` The gear carried weighs ${load.weight} lb (encumbrance: ${load.name.toLowerCase()}).`}
      </p>
      {counting.slice(0, MOST_NAMED).map(({ id, name, changes = [] }) => (
        <p key={id}>
          <strong>{name}:</strong> {changesLine(changes, GURPS_RULES.changeOptions)}
        </p>
      ))}
      {parts.map(({ title, lines }) => (
        <p key={title}>
          <strong>{title}:</strong> {lines.slice(0, MOST_NAMED).join(' · ')}
          {lines.length > MOST_NAMED && ' and others'}
        </p>
      ))}
    </Fold>
  );
}
