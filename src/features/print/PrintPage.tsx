import { Printer } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useOpenCharacter } from '~/components/page/open-character';
import { type Character, nameOf } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { Button, Chip } from '~/ui/Button';
import { Row } from '~/ui/Layout';
import { d20Paper } from './d20-paper';
import { gurpsPaper } from './gurps-paper';
import { PaperSheet } from './PaperSheet';
import styles from './Print.module.css';
import type { Paper } from './paper';
import { printPaper } from './print';

const PAPERS = { d20: d20Paper, gurps: gurpsPaper };

const paperOf = (character: Character): Paper =>
  (PAPERS[character.system] as (character: Character) => Paper)(character);

const EXTRAS = [
  ['described', 'Descriptions'],
  ['notes', 'Notes'],
  ['ticked', 'Tick what is spent now'],
] as const;

/** Private notes are never printed: a sheet lies on the table for all to see. */
export function PrintPage(): ReactElement {
  const character = useOpenCharacter();
  const paper = useRef<HTMLElement>(null);
  const [extras, setExtras] = useState({ described: true, notes: true, ticked: false });
  return (
    <>
      <div className={styles.controls}>
        <Row>
          <Button
            look="primary"
            onClick={() => paper.current && printPaper(paper.current, nameOf(character))}
          >
            <Printer size={18} /> Print
          </Button>
          {EXTRAS.map(([key, label]) => (
            <Chip key={key} on={extras[key]} onClick={() => setExtras({ ...extras, [key]: !extras[key] })}>
              {label}
            </Chip>
          ))}
        </Row>
      </div>
      <PaperSheet
        ref={paper}
        name={nameOf(character)}
        headline={rulesOf(character).headline(character)}
        portrait={character.portrait}
        paper={paperOf(character)}
        notes={extras.notes ? character.notes.trim() : ''}
        ticked={extras.ticked}
        described={extras.described}
      />
    </>
  );
}
