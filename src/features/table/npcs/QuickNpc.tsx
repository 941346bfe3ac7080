import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { bind, optionsOf } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import { QUICK_NPCS, type Sketch } from '~/content/quick-npc';
import { SYSTEM_NAMES, type System } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { addNpcs } from '~/store/actions/npcs';
import { newCreationStamp, newId } from '~/store/engine/random';
import { Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { ChipGroup, Choice, Select, Switch } from '~/ui/Field';
import { Grid } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import type { Table } from '../useTable';

const START: Record<System, Sketch> = {
  d20: { system: 'd20', school: 'Psychokinesis', level: 3, score: 14, qp: null },
  gurps: { system: 'gurps', school: 'Psychokinesis', level: 3, score: 12, qp: 10 },
};

const WORDS = {
  d20: {
    school: 'Discipline',
    level: 'Level',
    score: 'Psionic scores',
    starters: 'Mindkeep’s starter powers',
  },
  gurps: { school: 'Power', level: 'Ability level', score: 'IQ and skills', starters: 'Abilities' },
};

/** Known until the GM says otherwise. */
const KNOWN_AT_FIRST = 6;

type Form = { name: string; sketch: Sketch; toggled: Record<string, boolean>; hidden?: boolean };

type Props = { table: Table; inFight?: boolean; onClose: () => void };

export function QuickNpc({ table, inFight, onClose }: Props): ReactElement {
  const [form, setForm, forget] = useKeptState<Form>(`table ${table.id} quick NPC`, {
    name: '',
    sketch: START.d20,
    toggled: {},
  });
  const { name, sketch, toggled, hidden = false } = form;
  const finish = useFinish(() => {
    onClose();
    forget();
  });
  const setSketch = (next: Sketch): void => setForm({ ...form, sketch: next });
  const set = (part: Partial<Sketch>): void => setSketch({ ...sketch, ...part });
  const words = WORDS[sketch.system];
  const { typed } = bind({ value: sketch, onChange: set });
  const { schools, starters, make } = QUICK_NPCS[sketch.system];
  const offered = starters(sketch).map((starter) => starter.name);
  const known = offered.filter((starter, i) => toggled[starter] ?? i < KNOWN_AT_FIRST);
  const add = (): Promise<unknown> =>
    addNpcs(
      {
        make: (rulings) => make(name.trim() || 'NPC', sketch, known, newCreationStamp(), rulings, newId),
        hidden,
      },
      table.placement,
    );
  return (
    <Dialog
      title="Quick NPC"
      onClose={onClose}
      action={{ label: `Add to the ${inFight ? 'fight' : 'table'}`, onClick: () => finish(add) }}
    >
      <NameField placeholder="NPC" value={name} onChange={(typed) => setForm({ ...form, name: typed })} />
      <Grid min={150}>
        <Choice
          label="System"
          value={sketch.system}
          options={optionsOf(SYSTEM_NAMES)}
          onChange={(system) => setSketch(START[system])}
        />
        <Select
          label={words.school}
          options={schools.map((school) => [school.name, school.name])}
          {...typed('school')}
        />
      </Grid>
      <Stepper label={words.level} min={1} max={LIMITS.score} {...typed('level')} />
      <Stepper label={words.score} min={1} max={LIMITS.score} {...typed('score')} />
      {sketch.qp !== null && <Stepper label="QP" max={LIMITS.amount} {...typed('qp')} value={sketch.qp} />}
      <ChipGroup label={words.starters}>
        {offered.map((starter) => (
          <Chip
            key={starter}
            on={known.includes(starter)}
            onClick={() => setForm({ ...form, toggled: { ...toggled, [starter]: !known.includes(starter) } })}
          >
            {starter}
          </Chip>
        ))}
      </ChipGroup>
      <Switch label="Hidden from players" on={hidden} onChange={(on) => setForm({ ...form, hidden: on })} />
    </Dialog>
  );
}
