import { TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, use } from 'react';
import type { Character } from '~/rules/character';
import { useStore } from '~/store/store';
import { DialogNotice } from '~/ui/Dialog';
import { Stack } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import { Consequences } from './Consequences';
import { Identity } from './Identity';
import { LibraryUpdates } from './library/LibraryUpdates';
import { Notes } from './Notes';
import { OwnRulings } from './OwnRulings';
import styles from './Sheet.module.css';

function Warnings({ warnings }: { warnings: string[] }): ReactElement {
  const [first, ...rest] = new Set(warnings);
  const lead = (
    <>
      <TriangleAlert size={18} /> <span>{first}</span>
    </>
  );
  return (
    <div ref={scrollSign} className={styles.warnings} aria-live="polite">
      {first === undefined ? null : rest.length === 0 ? (
        <p className={styles.warning}>{lead}</p>
      ) : (
        <details>
          <summary className={styles.warning}>
            {lead} <u>{rest.length} more</u>
          </summary>
          <ul>
            {rest.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

type Props = {
  character: Character;
  /** The figures that stay in view while the sheet scrolls. */
  totals: ReactNode;
  warnings: string[];
  /** The button for levelling up. */
  advance: ReactNode;
  /** Cards for the narrow column. */
  numbers: ReactNode;
  /** Cards for the wide column. */
  children: ReactNode;
};

/** All that the two systems' sheets share. */
export function SheetFrame({ character, totals, warnings, advance, numbers, children }: Props): ReactElement {
  const { id, system, name, role, groupId, notes, privateNotes, rulings } = character;
  const hasLibrary = useStore((state) => !!state.lists.library);
  const consequences = <Consequences characterId={id} />;
  const inDialogs = (
    <>
      {use(DialogNotice)}
      {consequences}
    </>
  );
  return (
    <DialogNotice value={inDialogs}>
      <div className={styles.summary}>
        <div className={styles.totals}>{totals}</div>
        <div className={styles.notices}>
          {consequences}
          <Warnings warnings={warnings} />
        </div>
        {advance}
      </div>
      {hasLibrary && <LibraryUpdates character={character} />}
      <div className={styles.columns}>
        <Stack>
          <Identity
            id={id}
            system={system}
            name={name}
            role={role}
            groupId={groupId}
            portrait={character.portrait}
          />
          {numbers}
        </Stack>
        <Stack>{children}</Stack>
      </div>
      <Notes id={id} system={system} notes={notes} privateNotes={privateNotes} />
      <OwnRulings id={id} system={system} rulings={rulings} groupId={groupId} />
    </DialogNotice>
  );
}
