import { uniqBy, xor } from 'es-toolkit';
import { ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { bind } from '~/components/editors/editor';
import { Line } from '~/components/editors/fields';
import { Emblem } from '~/components/identity/Emblem';
import { withCopy } from '~/formats/packs/copies';
import type { Shelf } from '~/formats/packs/shelf';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { unlessRefused } from '~/rules/common/refusal';
import { listed, nameKey, signed } from '~/rules/common/words';
import { reconcile } from '~/rules/d20/play/reconcile';
import type { Discipline } from '~/rules/d20/psi/power';
import type { D20Character, D20Sheet } from '~/rules/d20/schema';
import { LEVEL_GAINS, levelUp, type NewLevel, usualLevel } from '~/rules/d20/sheet/level-up';
import { openedByNextRank, threshold } from '~/rules/d20/sheet/numbers';
import { isOpenedByNextRank } from '~/rules/d20/sheet/revise';
import { SAVE_NAMES } from '~/rules/d20/sheet/words';
import type { LibraryEntry } from '~/schema/library';
import { edit } from '~/store/actions/edit';
import { useShelf } from '~/store/actions/library';
import { newId } from '~/store/engine/random';
import { Chip } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { DialogButton } from '~/ui/DialogButton';
import { ChipGroup, Choice } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Grid, Notice } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import styles from '../Sheet.module.css';
import { PowerOffer } from './PowerOffer';

type PowerEntry = Extract<LibraryEntry, { kind: 'power' }>;
/** `taken` holds the ids of library entries. */
type Draft = NewLevel & { taken: string[] };
type Props = { character: D20Character };

const GAIN_NAMES = { ...SAVE_NAMES, concentration: 'Concentration' };

/** The player's own packs come first on the shelf, so theirs wins where two share a name. */
const offersIn = ({ entries }: Shelf, sheet: D20Sheet, discipline: Discipline): PowerEntry[] =>
  uniqBy(
    entries
      .filter((entry) => entry.kind === 'power')
      .filter(({ definition }) => isOpenedByNextRank(sheet, discipline, definition)),
    ({ definition }) => nameKey(definition.name),
  );

function OpenedPowers({
  own,
  offers,
  taken,
  onTaken,
}: {
  own: string[];
  offers: PowerEntry[];
  taken: string[];
  onTaken: (ids: string[]) => void;
}): ReactElement {
  return (
    <>
      <p className="muted small">
        {own.length > 0 && `This Rank opens ${listed(own)}, already on the sheet. `}
        {offers.length > 0
          ? 'Tap the library’s powers that you want with it.'
          : 'The library has no new power at this Rank.'}
      </p>
      <VirtualList items={offers} keyOf={({ id }) => id} rowHeight={100} columnWidth={320} gap={12}>
        {({ id, definition }) => (
          <PowerOffer
            power={definition}
            taken={taken.includes(id)}
            onClick={() => onTaken(xor(taken, [id]))}
          />
        )}
      </VirtualList>
    </>
  );
}

function LevelUpDialog({ character, onClose }: Props & { onClose: () => void }): ReactElement {
  const { sheet } = character;
  const shelf = useShelf();
  const [entered, setEntered, forget] = useKeptState<Partial<Draft>>(`level up ${character.id}`, {});
  const draft = { ...usualLevel(sheet), taken: [], ...entered };
  const discipline = draft.psionist
    ? sheet.disciplines.find(({ id }) => id === draft.disciplineId)
    : undefined;
  const offers = discipline ? offersIn(shelf, sheet, discipline) : [];
  const set = (changed: Partial<Draft>): void => setEntered({ ...entered, ...changed });
  const { typed, picked } = bind<Draft>({ value: draft, onChange: set });

  const raise = (from: D20Character): D20Character =>
    offers
      .filter(({ id }) => draft.taken.includes(id))
      .reduce((raised, entry) => withCopy(raised, entry, shelf, newId) as D20Character, {
        ...from,
        sheet: levelUp(from.sheet, { ...draft, disciplineId: discipline?.id ?? null }),
      });
  const preview = unlessRefused(() => reconcile(character, raise(character)));
  const after = preview?.character ?? character;

  async function save(): Promise<void> {
    if (!(await edit(character, 'Level up', (stored) => Object.assign(stored, raise(stored))))) return;
    onClose();
    forget();
  }

  const gains = LEVEL_GAINS.filter((key) => draft[key] > 0).map(
    (key) => `${GAIN_NAMES[key]} ${signed(draft[key])}`,
  );
  const footer = (
    <p className={styles.outcome}>
      Hit points {sheet.hitPoints} → <b>{after.sheet.hitPoints}</b> · Threshold {threshold(character).total} →{' '}
      <b>{threshold(after).total}</b>
    </p>
  );
  return (
    <Dialog
      wide
      title="Level up"
      onClose={onClose}
      footer={footer}
      action={{ label: `Go up to level ${sheet.characterLevel + 1}`, onClick: save }}
    >
      {preview && preview.events.length > 0 && (
        <Notice tone="danger">If you level up now: {preview.events.map(({ text }) => text).join(' ')}</Notice>
      )}
      <Line>
        <Choice
          label="The new level is in"
          options={[
            [true, 'Psionist'],
            [false, 'Another class'],
          ]}
          {...picked('psionist')}
        />
        <Stepper layout="stacked" label="Hit points gained" max={LIMITS.score} {...typed('hitPoints')} />
      </Line>
      <Fold title="Saves and Concentration" hint={gains.join(' · ') || 'Unchanged'}>
        <Grid min={150}>
          {LEVEL_GAINS.map((key) => (
            <Stepper
              key={key}
              layout="tile"
              label={`${GAIN_NAMES[key]} gained`}
              note={`Makes ${signed({ ...after.sheet, ...after.sheet.saves }[key])}`}
              max={LIMITS.score}
              {...typed(key)}
            />
          ))}
        </Grid>
      </Fold>
      {draft.psionist && (
        <ChipGroup label="The new Rank goes to">
          {sheet.disciplines.map((row) => (
            <Chip key={row.id} on={row === discipline} onClick={() => set({ disciplineId: row.id })}>
              <Emblem name={row.name} /> {nameOf(row)} {row.ranks + 1}
            </Chip>
          ))}
          <Chip on={!discipline} onClick={() => set({ disciplineId: null })}>
            Decide later
          </Chip>
        </ChipGroup>
      )}
      {discipline && (
        <OpenedPowers
          own={openedByNextRank(sheet, discipline).map(nameOf)}
          offers={offers}
          taken={draft.taken}
          onTaken={(taken) => set({ taken })}
        />
      )}
    </Dialog>
  );
}

export function LevelUp({ character }: Props): ReactElement {
  return (
    <DialogButton dialog={(close) => <LevelUpDialog character={character} onClose={close} />}>
      <ArrowUp size={16} /> Level up
    </DialogButton>
  );
}
