import { Fragment, memo, type ReactElement, useState } from 'react';
import { rowOptions } from '~/panels/editors/editor';
import { AddByName } from '~/panels/sheet/AddByName';
import styles from '~/panels/sheet/Rows.module.css';
import { addRow } from '~/panels/sheet/revise';
import { SheetRow } from '~/panels/sheet/SheetRow';
import { UNIVERSAL_TECHNIQUES } from '~/rules/gurps/ability';
import { addOwnSkill, addOwnTechnique } from '~/rules/gurps/revise';
import { powerOf } from '~/rules/gurps/sheet';
import { newId } from '~/store/chance';
import { Select } from '~/ui/Field';
import { Card, Row } from '~/ui/Layout';
import type { PartProps } from './props';
import { skillRow, techniqueRow } from './rows';
import { SkillDialog, TechniqueDialog } from './SkillDialogs';

const UNIVERSAL_NAMES = Object.values(UNIVERSAL_TECHNIQUES).map(({ name }) => name);

/** Which row a new one will belong to: the first until another is chosen, and none if there are none. */
function useParent(
  rows: readonly { id: string }[],
): { value: string; onChange: (id: string) => void } | undefined {
  const [chosen, onChange] = useState<string | null>(null);
  const row = rows.find(({ id }) => id === chosen) ?? rows[0];
  return row && { value: row.id, onChange };
}

export const Skills = memo(function Skills({ sheet, revise }: PartProps): ReactElement {
  const [skillId, openSkill] = useState<string | null>(null);
  const [techniqueId, openTechnique] = useState<string | null>(null);
  const ofPower = useParent(sheet.powers);
  const ofSkill = useParent(sheet.skills);
  const opened = sheet.skills.find(({ id }) => id === skillId);
  const technique = sheet.techniques.find(({ id }) => id === techniqueId);
  return (
    <Card
      title="Psi skills and techniques"
      actions={
        <Row>
          {ofPower && (
            <AddByName
              noun="skill"
              add={(name) =>
                addRow(revise, 'skills', name, (now) =>
                  addOwnSkill(now, name, powerOf(now, { powerId: ofPower.value }).name, newId),
                )
              }
              onAdded={openSkill}
            >
              <Select label="Power" options={rowOptions(sheet.powers)} {...ofPower} />
            </AddByName>
          )}
          {ofSkill && (
            <AddByName
              noun="technique"
              suggestions={UNIVERSAL_NAMES}
              add={(name) =>
                addRow(revise, 'techniques', name, (now) => addOwnTechnique(now, name, ofSkill.value, newId))
              }
              onAdded={openTechnique}
            >
              <Select label="Skill" options={rowOptions(sheet.skills)} {...ofSkill} />
            </AddByName>
          )}
        </Row>
      }
    >
      {sheet.skills.length > 0 && (
        <ul className={styles.rows}>
          {sheet.skills.map((skill) => (
            <Fragment key={skill.id}>
              <SheetRow row={skillRow(sheet, skill)} onOpen={openSkill} />
              {sheet.techniques
                .filter((row) => row.skillId === skill.id)
                .map((row) => (
                  <SheetRow key={row.id} row={techniqueRow(sheet, row)} onOpen={openTechnique} />
                ))}
            </Fragment>
          ))}
        </ul>
      )}
      <p className="muted small">
        Every psi skill has Jam and Hide Signature at default. Open a skill to buy them up.
      </p>
      {opened && <SkillDialog sheet={sheet} skill={opened} revise={revise} onClose={() => openSkill(null)} />}
      {technique && (
        <TechniqueDialog
          sheet={sheet}
          technique={technique}
          revise={revise}
          onClose={() => openTechnique(null)}
        />
      )}
    </Card>
  );
});
