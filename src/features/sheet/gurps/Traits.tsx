import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { bind, type EditorProps } from '~/components/editors/editor';
import { ProseField, Tiles } from '~/components/editors/fields';
import { AddTrait } from '~/components/effects/AddTrait';
import { NameField } from '~/components/identity/NameField';
import { stockTrait, type TakenTrait, takeTrait } from '~/content/stock-traits';
import { readGurpsTraits } from '~/formats/lines/gurps';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { dotted, figure } from '~/rules/common/words';
import type { GurpsSheet, GurpsTrait } from '~/rules/gurps/schema';
import { pointsWords } from '~/rules/gurps/sheet/words';
import { newId } from '~/store/engine/random';
import { Stepper } from '~/ui/Stepper';
import { ChangesField, changesWords } from '../ChangesField';
import { RowList } from '../RowList';
import type { Revise } from '../revise';
import type { RowData } from '../SheetRow';

const traitRow = (row: GurpsTrait): RowData => ({
  id: row.id,
  name: row.level === null ? row.name : `${nameOf(row)} ${figure(row.level)}`,
  detail: dotted([
    row.selfControl && `Self-control ${row.selfControl}`,
    changesWords('gurps', row.changes) || row.notes.slice(0, 80),
  ]),
  tag: pointsWords(row.points),
});

/** A stock trait's changes and points follow its level, unless they were edited. */
function atLevel(trait: GurpsTrait, level: number | null): Partial<GurpsTrait> {
  const stock = stockTrait('gurps', trait.name);
  if (stock?.level === undefined || stock.asks || Math.abs(level ?? 0) > LIMITS.score) return { level };
  const [before, after] = [takeTrait(stock, trait.level ?? 1), takeTrait(stock, level ?? 1)];
  return {
    level,
    changes: isEqual(trait.changes, before.changes) ? after.changes : trait.changes,
    points: trait.points === before.points ? after.points : trait.points,
  };
}

function TraitFields(props: EditorProps<GurpsTrait>): ReactElement {
  const { value: trait, onChange } = props;
  const { typed } = bind(props);
  const bounds = { layout: 'tile', min: -LIMITS.amount, max: LIMITS.amount } as const;
  return (
    <>
      <NameField {...typed('name')} />
      <Tiles>
        <Stepper label="Points" {...bounds} {...typed('points')} />
        <Stepper
          label="Level"
          start={1}
          {...bounds}
          value={trait.level}
          onChange={(level: number | null) => onChange(atLevel(trait, level), 'level')}
        />
        <Stepper
          layout="tile"
          label="Self-control"
          start={12}
          min={3}
          max={18}
          step={3}
          value={trait.selfControl ?? null}
          onChange={(n: number | null) => onChange({ selfControl: n ?? undefined }, 'selfControl')}
        />
      </Tiles>
      <ProseField label="Notes" {...typed('notes')} />
      <ChangesField system="gurps" {...props} />
    </>
  );
}

type Props = { traits: GurpsTrait[]; revise: Revise<GurpsSheet> };

/** Traits that are not psi. */
export const Traits = memo(function Traits({ traits, revise }: Props): ReactElement {
  const take = (trait: TakenTrait): unknown =>
    revise(`Add ${trait.name}`, (now) => ({
      ...now,
      otherTraits: [...now.otherTraits, { id: newId(), ...trait }],
    }));
  return (
    <RowList
      list="otherTraits"
      rows={traits}
      revise={revise}
      title="Other traits"
      noun="trait"
      empty="Advantages, disadvantages, perks and quirks."
      example="High Pain Threshold [10], Bad Temper (12) [-10]"
      read={readGurpsTraits}
      blank={(row) => ({ ...row, level: null, points: 0, notes: '' })}
      describe={traitRow}
      editor={(props) => <TraitFields {...props} />}
    >
      <AddTrait system="gurps" onAdd={take} />
    </RowList>
  );
});
