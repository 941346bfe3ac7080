import type { ReactElement } from 'react';
import { fileName } from '~/formats/file/file-name';
import { packFiles } from '~/formats/file/write';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { isBuiltIn } from '~/formats/packs/shelf';
import { powersCsv } from '~/formats/powers/write-table';
import { saveFiles } from '~/platform/files';
import { nameOf } from '~/rules/character';
import type { LibraryEntry, Pack } from '~/schema/library';
import { rememberPackExport } from '~/store/actions/sources';
import { Button } from '~/ui/Button';
import { Row } from '~/ui/Layout';
import styles from './Library.module.css';

export const downloadCsv = (title: string, csv: string): Promise<boolean> =>
  saveFiles([new File([csv], fileName(title, 'csv'), { type: 'text/csv' })]);

/** A file that comes back corrected is merged with what it held. */
async function remembering(pack: Pack, entries: LibraryEntry[], saving: Promise<boolean>): Promise<void> {
  if ((await saving) && !isBuiltIn(pack.id)) await rememberPackExport(pack, entries);
}

function exportPack(pack: Pack, entries: LibraryEntry[]): Promise<boolean> {
  // Every Mindkeep has the built-in packs under their own ids, so one of them travels as a copy.
  const copy = isBuiltIn(pack.id) && packNamed(`${pack.name} (copy)`, pack.description);
  return saveFiles(packFiles(copy || pack, copy ? entriesOf(copy, entries) : entries, Date.now()));
}

type Props = { pack: Pack; entries: LibraryEntry[]; onEdit: () => void };

export function PackHead({ pack, entries, onEdit }: Props): ReactElement {
  return (
    <>
      <Row spread>
        <h2 className={styles.title}>{nameOf(pack)}</h2>
        <Row>
          {!isBuiltIn(pack.id) && <Button onClick={onEdit}>Edit pack</Button>}
          <Button onClick={() => remembering(pack, entries, exportPack(pack, entries))}>Export JSON</Button>
          {entries.some(({ kind }) => kind === 'power') && (
            <Button onClick={() => remembering(pack, entries, downloadCsv(pack.name, powersCsv(entries)))}>
              Export CSV
            </Button>
          )}
        </Row>
      </Row>
      {pack.description && <p className={styles.description}>{pack.description}</p>}
    </>
  );
}
