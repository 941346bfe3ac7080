import { partition } from 'es-toolkit';
import type { ReactElement } from 'react';
import { counted, listed } from '~/rules/common/words';
import { basicDodge, basicMove, encumbrance } from '~/rules/gurps/body/movement';
import type { GurpsAttack, GurpsSheet } from '~/rules/gurps/schema';
import { Fold } from '~/ui/Fold';

const MOST_NAMED = 200;

const attackLine = ({ name, level, damage, parry, block }: GurpsAttack): string =>
  [`${name} ${level ?? ''}`.trim(), damage, parry && `Parry ${parry}`, block && `Block ${block}`]
    .filter(Boolean)
    .join(', ');

/** What a GCS sheet brings besides its psi. */
export function GcsContents({ sheet }: { sheet: GurpsSheet }): ReactElement {
  const [spells, skills] = partition(sheet.otherSkills, ({ spell }) => spell === true);
  const withLevel = ({ name, level }: (typeof skills)[number]): string => `${name} ${level ?? ''}`.trim();
  const parts = [
    { title: 'Skills', noun: 'skill', lines: skills.map(withLevel) },
    { title: 'Spells', noun: 'spell', lines: spells.map(withLevel) },
    { title: 'Attacks', noun: 'attack', lines: sheet.attacks.map(attackLine) },
    {
      title: 'Gear',
      noun: 'item',
      lines: sheet.gear.map(({ name, quantity }) => (quantity === 1 ? name : `${name} ×${quantity}`)),
    },
  ].filter(({ lines }) => lines.length > 0);
  const load = encumbrance(sheet);
  return (
    <Fold
      title="The rest of the sheet"
      hint={listed([...parts.map(({ noun, lines }) => counted(lines.length, noun)), `DR ${sheet.dr}`])}
    >
      <p>
        <strong>Unhurt and with nothing to carry:</strong> Dodge {basicDodge(sheet).total}, Move{' '}
        {basicMove(sheet).total}.
        {load.weight > 0 &&
          ` The gear carried weighs ${load.weight} lb (encumbrance: ${load.name.toLowerCase()}).`}
      </p>
      {parts.map(({ title, lines }) => (
        <p key={title}>
          <strong>{title}:</strong> {lines.slice(0, MOST_NAMED).join(' · ')}
          {lines.length > MOST_NAMED && ' and others'}
        </p>
      ))}
    </Fold>
  );
}
