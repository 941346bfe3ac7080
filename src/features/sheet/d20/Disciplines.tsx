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
import { RowGroup } from '../RowGroup';
import styles from '../Rows.module.css';
import { addRow, inList, type Revise } from '../revise';
import { useOpenRow } from '../useOpenRow';
import { NewPower } from './NewPower';
import { powerRow } from './power-row';
import { DisciplineDialog, PowerDialog } from './RowDialogs';
import { StarterPowers } from './StarterPowers';

function NextRank({ sheet, discipline }: { sheet: D20Sheet; discipline: Discipline }): ReactElement | null {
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
      {sheet.disciplines.map((discipline) => {
        const name = nameOf(discipline);
        const key = abilityPart(sheet, discipline.keyAbility);
        return (
          <RowGroup
            key={discipline.id}
            name={name}
            detail={`${counted(discipline.ranks, 'Rank')} · ${key.label} ${signed(key.value)}`}
            onOpen={() => openDiscipline(discipline.id)}
            counts="Ranks"
            value={discipline.ranks}
            onChange={(ranks) =>
              revise(
                `${name} ${ranks}`,
                (now) => inList('disciplines')(now, discipline.id, { ranks }),
                `${discipline.id} ranks`,
              )
            }
            rows={powersIn(sheet, discipline).map((row) => powerRow(character, row))}
            onOpenRow={openPower}
          >
            <NextRank sheet={sheet} discipline={discipline} />
          </RowGroup>
        );
      })}
      <Row>
        <AddByName
          noun="discipline"
          add={(name) => addRow(revise, 'disciplines', name, (now) => addDiscipline(now, name, newId()))}
          onAdded={openDiscipline}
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
