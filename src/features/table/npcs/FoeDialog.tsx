import type { ReactElement } from 'react';
import { bind } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import { foeFromSketch, newFoeSketch } from '~/content/foe';
import { characterFromFoe } from '~/formats/packs/foes';
import { SYSTEM_NAMES, type System } from '~/rules/character';
import { type Band, type MakeNpc, MOST_AT_ONCE } from '~/store/actions/npcs';
import { newCreationStamp } from '~/store/engine/random';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option, Switch } from '~/ui/Field';
import { Grid } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import styles from './FoeDialog.module.css';
import { FoeFields } from './FoeFields';
import { SavedFoes } from './SavedFoes';

type Source = System | 'library';

const SOURCES = [...Object.entries(SYSTEM_NAMES), ['library', 'From the library']] as Option<Source>[];

type Props = {
  draftKey: string;
  /** The system that a new form starts with. */
  system: System | undefined;
  to: 'table' | 'fight' | 'encounter';
  /** Resolves to something once they are added. `save` asks for a copy in the library. */
  onAdd: (band: Band, save: boolean) => Promise<unknown>;
  onClose: () => void;
};

/** Some of one foe, typed or from the library. */
export function FoeDialog({ draftKey, system = 'd20', to, onAdd, onClose }: Props): ReactElement {
  const [form, setForm, forget] = useKeptState(`${draftKey} new foe`, () => ({
    sketch: newFoeSketch(system),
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
    if (!(await onAdd({ make, count, hidden }, save && !fromLibrary))) return;
    onClose();
    forget();
  };
  const addSketched = (): Promise<void> =>
    add((rulings) => foeFromSketch(sketch, newCreationStamp(), rulings));
  return (
    <Dialog
      title="Add foe"
      action={!fromLibrary && { label: `Add to the ${to}`, onClick: addSketched }}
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
        {!fromLibrary && to !== 'encounter' && (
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
