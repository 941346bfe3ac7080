import type { ReactElement } from 'react';
import { bind } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import { foeFromSketch, newFoeSketch } from '~/content/foe';
import { characterFromFoe } from '~/formats/packs/foes';
import { SYSTEM_NAMES, type System } from '~/rules/character';
import { saveFoe } from '~/store/actions/library';
import { addNpcs, type MakeNpc } from '~/store/actions/npcs';
import { newCreationStamp } from '~/store/engine/random';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option, Switch } from '~/ui/Field';
import { Grid } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import type { Table } from '../useTable';
import styles from './AddFoe.module.css';
import { FoeFields } from './FoeFields';
import { SavedFoes } from './SavedFoes';

type Source = System | 'library';

const SOURCES = [...Object.entries(SYSTEM_NAMES), ['library', 'From the library']] as Option<Source>[];

const MOST_AT_ONCE = 100;

type Props = { table: Table; inFight?: boolean; onClose: () => void };

export function AddFoe({ table, inFight, onClose }: Props): ReactElement {
  const [form, setForm, forget] = useKeptState(`table ${table.id} new foe`, () => ({
    sketch: newFoeSketch(table.characters[0]?.system ?? 'd20'),
    fromLibrary: false,
    count: 1,
    hidden: false,
    save: false,
  }));
  const { sketch, fromLibrary, count, hidden, save } = form;
  const set = (part: Partial<typeof form>): void => setForm({ ...form, ...part });
  const { typed } = bind({ value: form, onChange: set });
  const chooseSource = (source: Source): void => {
    const isNewSystem = source !== 'library' && source !== sketch.system;
    set({
      fromLibrary: source === 'library',
      sketch: isNewSystem ? newFoeSketch(source, sketch.name) : sketch,
    });
  };
  const add = async (make: MakeNpc): Promise<void> => {
    const [id] = (await addNpcs({ make, count, hidden }, table.placement)) ?? [];
    if (!id) return;
    if (save && !fromLibrary) await saveFoe(id);
    onClose();
    forget();
  };
  const addSketched = (): Promise<void> =>
    add((rulings) => foeFromSketch(sketch, newCreationStamp(), rulings));
  return (
    <Dialog
      title="Add foe"
      action={!fromLibrary && { label: `Add to the ${inFight ? 'fight' : 'table'}`, onClick: addSketched }}
      onClose={onClose}
    >
      <Choice
        label="Kind"
        hideLabel
        value={fromLibrary ? 'library' : sketch.system}
        options={SOURCES}
        onChange={chooseSource}
      />
      <div className={styles.top}>
        {!fromLibrary && (
          <NameField
            placeholder="Foe"
            value={sketch.name}
            onChange={(name) => set({ sketch: { ...sketch, name } })}
          />
        )}
        <Stepper
          label="How many"
          layout={fromLibrary ? 'inline' : 'stacked'}
          min={1}
          max={MOST_AT_ONCE}
          {...typed('count')}
        />
      </div>
      {!fromLibrary && <FoeFields sketch={sketch} onChange={(next) => set({ sketch: next })} />}
      <Grid min={220}>
        {!fromLibrary && (
          <Switch label="Save to the library" on={save} onChange={(on) => set({ save: on })} />
        )}
        <Switch label="Hidden from players" on={hidden} onChange={(on) => set({ hidden: on })} />
      </Grid>
      {fromLibrary && (
        <SavedFoes onPick={(foe) => add((rulings) => characterFromFoe(foe, newCreationStamp(), rulings))} />
      )}
    </Dialog>
  );
}
