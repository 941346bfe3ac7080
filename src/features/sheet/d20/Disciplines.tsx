import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf } from '~/rules/character';
import { counted, listed, signed } from '~/rules/common/words';
import type { Discipline } from '~/rules/d20/psi/power';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import { abilityPart, openedByNextRank } from '~/rules/d20/sheet/numbers';
import { addDiscipline, powersIn } from '~/rules/d20/sheet/revise';
import { newId } from '~/store/engine/random';
import { DialogButton } from '~/ui/DialogButton';
import { Card, Row } from '~/ui/Layout';
import { AddByName } from '../AddByName';
import { FromLibrary } from '../library/FromLibrary';
import { RowGroups } from '../RowGroups';
import styles from '../Rows.module.css';
import { addRow, inList, type Revise } from '../revise';
import { useOpenRow } from '../useOpenRow';
import { NewPower } from './NewPower';
import { powerRow } from './power-row';
import { DisciplineDialog, PowerDialog } from './RowDialogs';
import { StarterPowers } from './StarterPowers';

function nextRank(sheet: D20Sheet, discipline: Discipline): ReactElement | null {
  const opened = openedByNextRank(sheet, discipline).map(nameOf);
  if (opened.length === 0) return null;
  return (
    <p className={styles.next}>
      Rank {discipline.ranks + 1} opens <b>{listed(opened)}</b>.
    </p>
  );
}

type Props = { character: D20Character; revise: Revise<D20Sheet> };

export function Disciplines({ character, revise }: Props): ReactElement {
  const { sheet } = character;
  const [power, openPower] = useOpenRow(sheet.powers);
  const [opened, openDiscipline] = useOpenRow(sheet.disciplines);
  const groups = sheet.disciplines.map((discipline) => {
    const { id, ranks, keyAbility } = discipline;
    const name = nameOf(discipline);
    const key = abilityPart(sheet, keyAbility);
    const head = {
      name,
      detail: `${counted(ranks, 'Rank')} · ${key.label} ${signed(key.value)}`,
      onOpen: () => openDiscipline(id),
      counts: 'Ranks',
      value: ranks,
      onChange: (ranks: number) =>
        revise(`${name} ${ranks}`, (now) => inList('disciplines')(now, id, { ranks }), `${id} ranks`),
    };
    return { id, head, rows: powersIn(sheet, discipline), foot: nextRank(sheet, discipline) };
  });
  return (
    <Card
      title="Disciplines and powers"
      actions={
        <Row>
          <DialogButton dialog={(close) => <StarterPowers sheet={sheet} revise={revise} onClose={close} />}>
            <Sparkles size={16} /> Starter powers
          </DialogButton>
          <FromLibrary kind="power" />
          <NewPower sheet={sheet} revise={revise} />
        </Row>
      }
    >
      <RowGroups groups={groups} describe={(row) => powerRow(character, row)} onOpenRow={openPower} />
      <Row>
        <AddByName
          noun="discipline"
          add={(name) =>
            addRow(revise, 'disciplines', name, openDiscipline, (now) => addDiscipline(now, name, newId()))
          }
        />
      </Row>
      {power && <PowerDialog sheet={sheet} power={power} revise={revise} onClose={() => openPower(null)} />}
      {opened && (
        <DisciplineDialog
          sheet={sheet}
          discipline={opened}
          revise={revise}
          onClose={() => openDiscipline(null)}
        />
      )}
    </Card>
  );
}
