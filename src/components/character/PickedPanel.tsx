import { differenceBy } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { BodyPanel } from '~/components/body/BodyPanel';
import { Result } from '~/components/report/Result';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import type { DueRoll } from '~/rules/common/rolls/checks';
import { rulesOf } from '~/rules/systems';
import { isCharacter, useStore } from '~/store/store';
import { ItemPanel } from './ItemPanel';
import styles from './PickedPanel.module.css';
import { RollPanel } from './RollPanel';
import { type Listed, listedIn, useSelection } from './useSelection';

function fallenDueSince(before: Character): DueRoll | undefined {
  const now = useStore.getState().characters.get(before.id);
  const { dueRolls } = rulesOf(before);
  return isCharacter(now) ? differenceBy(dueRolls(now), dueRolls(before), ({ key }) => key)[0] : undefined;
}

/**
 * Open at what was picked, or else at a roll that is due, or else at the first power.
 * Each has a key of its own, which drops dice that were typed for something else.
 */
const ListedPanel = memo(function ListedPanel({
  character,
  picked,
}: {
  character: Character;
  picked?: Listed;
}): ReactElement {
  const rules = rulesOf(character);
  const { powerGroups, PowerPanel, RollOptions } = screensOf(character);
  const key = `${character.id} ${picked?.id}`;
  const roll = picked?.kind === 'roll' && rules.rolls(character).find((one) => one.key === picked.id);
  if (roll) return <RollPanel key={key} character={character} roll={roll} RollOptions={RollOptions} />;

  const item = picked?.kind === 'item' && character.sheet.gear.find(({ id }) => id === picked.id);
  if (item) return <ItemPanel key={key} character={character} item={item} />;

  const dues = picked?.kind === 'power' ? [] : rules.dueRolls(character);
  const due = dues.find((one) => one.key === picked?.id) ?? dues[0];
  if (due)
    return (
      <RollPanel key={`${character.id} ${due.key}`} character={character} roll={{ ...due, group: 'due' }} />
    );

  const powers = picked?.kind === 'due' ? [] : powerGroups(character).flatMap((group) => group.powers);
  const power = powers.find(({ id }) => id === picked?.id) ?? powers[0];
  if (power)
    return <PowerPanel key={`${character.id} ${power.id}`} character={character} powerId={power.id} />;

  return (
    <>
      <p className="muted">Pick a power or a roll to see its odds.</p>
      <Result characterId={character.id} />
    </>
  );
});

/** With `onlyPicked`, nothing opens by itself. */
type Props = { character: Character; onlyPicked?: boolean };

/** The action panel. What Damage, Heal or Effect covers is kept, so that Apply does not build it again. */
export function PickedPanel({ character, onlyPicked }: Props): ReactElement {
  const { picked, pick } = useSelection(character);
  const listed = listedIn(picked);
  const action = picked?.id === undefined ? picked?.kind : undefined;
  // A phone shows the panel only while something is picked, so a major wound's roll could go unseen.
  const onDone = (): void => {
    const id = fallenDueSince(character)?.key;
    pick(id ? { kind: 'due', id } : (listed ?? null));
  };
  return (
    <>
      <div className={styles.listed} hidden={!!action}>
        {(listed || !onlyPicked) && <ListedPanel character={character} picked={listed} />}
      </div>
      {action && <BodyPanel key={action} action={action} characters={[character]} onDone={onDone} />}
    </>
  );
}
