import { memo, type ReactElement, useCallback, useState } from 'react';
import { rowOptions } from '~/components/editors/editor';
import { UNIVERSAL_TECHNIQUES } from '~/rules/gurps/psi/ability';
import { powerOf } from '~/rules/gurps/sheet/numbers';
import { addOwnSkill, addOwnTechnique } from '~/rules/gurps/sheet/revise';
import { newId } from '~/store/engine/random';
import { Select } from '~/ui/Field';
import { Card, Row } from '~/ui/Layout';
import { VirtualList } from '~/ui/VirtualList';
import { AddByName } from '../AddByName';
import styles from '../Rows.module.css';
import { addRow } from '../revise';
import { type RowData, SheetRow } from '../SheetRow';
import { useOpenRow } from '../useOpenRow';
import type { PartProps } from './props';
import { skillRows } from './rows';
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
  const [skill, openSkill] = useOpenRow(sheet.skills);
  const [technique, openTechnique] = useOpenRow(sheet.techniques);
  const open = useCallback(
    (id: string, { nested }: RowData) => (nested ? openTechnique : openSkill)(id),
    [openSkill, openTechnique],
  );
  const ofPower = useParent(sheet.powers);
  const ofSkill = useParent(sheet.skills);
  return (
    <Card
      title="Psi skills and techniques"
      actions={
        <Row>
          {ofPower && (
            <AddByName
              noun="skill"
              add={(name) =>
                addRow(revise, 'skills', name, openSkill, (now) =>
                  addOwnSkill(now, name, powerOf(now, { powerId: ofPower.value }).name, newId),
                )
              }
            >
              <Select label="Power" options={rowOptions(sheet.powers)} {...ofPower} />
            </AddByName>
          )}
          {ofSkill && (
            <AddByName
              noun="technique"
              suggestions={UNIVERSAL_NAMES}
              add={(name) =>
                addRow(revise, 'techniques', name, openTechnique, (now) =>
                  addOwnTechnique(now, name, ofSkill.value, newId),
                )
              }
            >
              <Select label="Skill" options={rowOptions(sheet.skills)} {...ofSkill} />
            </AddByName>
          )}
        </Row>
      }
    >
      {/* A skill and a technique may share an id. */}
      <VirtualList
        items={skillRows(sheet)}
        keyOf={({ id, nested }) => `${nested} ${id}`}
        rowHeight={48}
        className={styles.rows}
      >
        {(row) => <SheetRow row={row} onOpen={open} />}
      </VirtualList>
      <p className="muted small">
        Every psi skill has Jam and Hide Signature at default. Open a skill to buy them up.
      </p>
      {skill && <SkillDialog sheet={sheet} skill={skill} revise={revise} onClose={() => openSkill(null)} />}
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
