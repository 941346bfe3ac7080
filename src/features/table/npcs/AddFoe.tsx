import type { ReactElement } from 'react';
import { useFinish } from '~/components/useFinish';
import { foeFrom, newFoeSketch } from '~/content/foe';
import { SYSTEM_NAMES, type System } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { newCreationStamp } from '~/store/chance';
import { addNpcs, type MakeNpc } from '~/store/npcs';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option, Switch, TextField } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import type { Table } from '../useTable';
import styles from './AddFoe.module.css';
import { FoeFields } from './FoeFields';

const SYSTEMS = Object.entries(SYSTEM_NAMES) as Option<System>[];

const MOST_AT_ONCE = 100;

type Props = { table: Table; inFight?: boolean; onClose: () => void };

export function AddFoe({ table, inFight, onClose }: Props): ReactElement {
  const [form, setForm, forget] = useKeptState(`table ${table.id} new foe`, () => ({
    sketch: newFoeSketch(table.characters[0]?.system ?? 'd20'),
    count: 1,
    hidden: false,
  }));
  const { sketch, count, hidden } = form;
  const set = (part: Partial<typeof form>): void => setForm({ ...form, ...part });
  const finish = useFinish(() => {
    forget();
    onClose();
  });
  const make: MakeNpc = (rulings) => foeFrom(sketch, newCreationStamp(), rulings);
  const footer = (
    <Button
      look="primary"
      onClick={() =>
        finish(() => addNpcs(make, { groupId: table.group?.id ?? null, clock: table.clock, count, hidden }))
      }
    >
      Add to the {inFight ? 'fight' : 'table'}
    </Button>
  );
  return (
    <Dialog title="Add foe" footer={footer} onClose={onClose}>
      <div className={styles.top}>
        <TextField
          label="Name"
          placeholder="Goblin"
          maxLength={LIMITS.name}
          value={sketch.name}
          onChange={(name) => set({ sketch: { ...sketch, name } })}
        />
        <Stepper
          label="How many"
          layout="stacked"
          min={1}
          max={MOST_AT_ONCE}
          value={count}
          onChange={(n: number) => set({ count: n })}
        />
      </div>
      <Choice
        label="System"
        hideLabel
        value={sketch.system}
        options={SYSTEMS}
        onChange={(system) => set({ sketch: newFoeSketch(system, sketch.name) })}
      />
      <FoeFields sketch={sketch} onChange={(next) => set({ sketch: next })} />
      {inFight && (
        <Switch
          label="Hidden"
          hint="Not shown on the players’ tablets"
          on={hidden}
          onChange={(on) => set({ hidden: on })}
        />
      )}
    </Dialog>
  );
}
