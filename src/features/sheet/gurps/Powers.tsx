import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { bind } from '~/components/editors/editor';
import { CheckedField, Flag } from '~/components/editors/fields';
import { nameOf } from '~/rules/character';
import { signed } from '~/rules/common/words';
import type { AbilityDefinition, PsiPower } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { addAbility, POWERS } from '~/rules/gurps/sheet/build';
import { talentBonus } from '~/rules/gurps/sheet/numbers';
import { addOwnPower, removePower } from '~/rules/gurps/sheet/revise';
import { newId } from '~/store/engine/random';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Card, Row } from '~/ui/Layout';
import { AddByName } from '../AddByName';
import { FromLibrary } from '../library/FromLibrary';
import { RowDialog } from '../RowDialog';
import { RowGroups } from '../RowGroups';
import { addRow, inList, psiRowEditor } from '../revise';
import { useOpenRow } from '../useOpenRow';
import { AbilityDialog } from './AbilityDialog';
import { AbilityPicker } from './AbilityPicker';
import type { DialogProps, PartProps } from './props';
import { abilityRow } from './rows';
import { WastedTalent } from './WastedTalent';

function PowerDialog({ sheet, power, ...dialog }: DialogProps & { power: PsiPower }): ReactElement {
  const editor = psiRowEditor(dialog.revise, sheet, 'powers', power);
  const { typed, picked } = bind(editor);
  const holdsAny = [...sheet.abilities, ...sheet.skills].some(({ powerId }) => powerId === power.id);
  return (
    <RowDialog row={power} remove={removePower} takes={holdsAny && 'its abilities and skills'} {...dialog}>
      <CheckedField problem={editor.nameProblem} {...typed('name')} />
      <Flag label="Rare" hint="Normally for NPCs, so it warns on a PC" {...picked('rare')} />
    </RowDialog>
  );
}

type Props = { character: GurpsCharacter; revise: PartProps['revise'] };

export function Powers({ character, revise }: Props): ReactElement {
  const { sheet } = character;
  const [ability, openAbility] = useOpenRow(sheet.abilities);
  const [opened, openPower] = useOpenRow(sheet.powers);
  const [picking, setPicking] = useState(false);
  const pick = async (definition: AbilityDefinition): Promise<void> => {
    setPicking(false);
    await addRow(revise, 'abilities', definition.name, openAbility, (now) =>
      addAbility(now, definition, newId),
    );
  };
  const groups = sheet.powers.map((power) => {
    const { id, rare, talent } = power;
    const name = nameOf(power);
    const head = {
      name,
      detail: `${rare ? 'Rare, normally for NPCs · ' : ''}Talent ${talent} · skills ${signed(talentBonus(sheet, power).total)}`,
      onOpen: () => openPower(id),
      counts: 'Talent',
      value: talent,
      onChange: (talent: number) =>
        revise(`${name} Talent ${talent}`, (now) => inList('powers')(now, id, { talent }), `${id} talent`),
    };
    return { id, head, rows: sheet.abilities.filter((row) => row.powerId === id) };
  });
  return (
    <Card
      title="Powers and abilities"
      actions={
        <Row>
          <AddByName
            noun="power"
            suggestions={POWERS.map(({ name }) => name)}
            add={(name) => addRow(revise, 'powers', name, openPower, (now) => addOwnPower(now, name, newId))}
          />
          <FromLibrary kind="ability" />
          <Button onClick={() => setPicking(true)}>
            <Plus size={16} /> New ability
          </Button>
        </Row>
      }
    >
      {sheet.powers.length === 0 && (
        <p className="muted">Start with an ability. It brings its power and its usual skill.</p>
      )}
      <RowGroups groups={groups} describe={(row) => abilityRow(character, row)} onOpenRow={openAbility} />
      <WastedTalent sheet={sheet} revise={revise} />
      {picking && (
        <Dialog wide title="New ability" onClose={() => setPicking(false)}>
          <AbilityPicker sheet={sheet} onPick={pick} />
        </Dialog>
      )}
      {ability && (
        <AbilityDialog sheet={sheet} ability={ability} revise={revise} onClose={() => openAbility(null)} />
      )}
      {opened && <PowerDialog sheet={sheet} power={opened} revise={revise} onClose={() => openPower(null)} />}
    </Card>
  );
}
