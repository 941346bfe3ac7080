import { useNavigate } from '@tanstack/react-router';
import { groupBy } from 'es-toolkit';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import {
  closeImport,
  FILES_PREVIEW,
  type ImportRequest,
  PASTED,
  useImportRequest,
} from '~/components/import/request';
import type { ParsedImport } from '~/formats/import/parsed-import';
import type { Plan } from '~/formats/import/plan';
import type { Reading } from '~/formats/import/recognise';
import { recordBackup } from '~/platform/last-backup';
import { counted } from '~/rules/common/words';
import { commitImport, isHeldBy, seatingAt } from '~/store/actions/import';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { Progress } from '~/ui/Progress';
import { useKeptState } from '~/ui/useKeptState';
import { FilePreview } from './FilePreview';
import { BLANK_PREVIEW, type KeptPreview } from './kept-preview';
import { Review } from './Review';
import { usePlan } from './usePlan';
import { answersIn, type PreviewedFile, useReadings } from './useReadings';
import { itemTitle } from './words';

/** Smaller files are read before a progress bar could be seen. */
const SLOW_BYTES = 1_000_000;
const MOST_PROBLEMS_TOLD = 5;

function refusalOf(all: PreviewedFile[]): string {
  const told = all
    .slice(0, MOST_PROBLEMS_TOLD)
    .map(({ name, problem }) => `${name} cannot be imported. ${problem}`);
  const others = all.length - told.length;
  return [...told, ...(others > 0 ? [`Nor can ${counted(others, 'other file')}.`] : [])].join(' ');
}

function labelOf(plan: Plan): string {
  const [only, ...others] = plan.items.flat();
  return only && others.length === 0 ? `import of ${itemTitle(only)}` : 'import';
}

/** A backup counts as this device's own only if nothing here is missing from it. */
async function noteBackups(imports: ParsedImport[]): Promise<void> {
  const backups = groupBy(
    imports.filter(({ backup }) => backup),
    ({ savedAt = 0 }) => savedAt,
  );
  for (const [at, parts] of Object.entries(backups))
    if (await isHeldBy(parts).catch(() => false)) recordBackup(Number(at));
}

export function ImportDialog({ request }: { request: ImportRequest }): ReactElement | null {
  const box = 'box' in request ? request.box : undefined;
  const { take, handedOver } = request;
  const [{ text, answers, choices }, setKept, forget] = useKeptState(
    box ? `pasted into ${box.label}` : FILES_PREVIEW,
    BLANK_PREVIEW,
  );
  const keep = (changed: Partial<KeptPreview>): void => setKept((kept) => ({ ...kept, ...changed }));
  const destination = useImportRequest((state) => (handedOver ? null : state.destination));
  const files = useMemo(
    () => ('files' in request ? request.files : text.trim() ? [new File([text], PASTED)] : []),
    [request, text],
  );
  const { all, progress, revise, keepLeftToFix } = useReadings(files, answers, box?.label);
  const imports = useMemo(
    () =>
      all.map(({ parsed }) => parsed && { ...parsed, groupId: destination?.groupId, noCopies: !!handedOver }),
    [all, destination, handedOver],
  );
  const { plan, fresh } = usePlan(imports, choices, !!take);
  const [saving, setSaving] = useState(false);
  const navigate = useNavigate();

  const isReading = progress !== undefined;
  const isSlow = files.reduce((bytes, file) => bytes + file.size, 0) > SLOW_BYTES;
  // With nothing to preview there is no need of a dialog to dismiss.
  const isRefused = !box && !isReading && all.every((file) => !file.reading);
  useEffect(() => {
    showAlert(isRefused ? refusalOf(all) : null);
    if (isRefused) closeImport();
  }, [isRefused, all]);
  if (isRefused || (!box && isReading && !isSlow)) return null;

  function close(): void {
    forget();
    closeImport();
  }

  function onRevise(index: number, reading: Reading): void {
    keep({ answers: { ...answers, [index]: answersIn(reading) } });
    revise(index, reading);
  }

  function decline(): void {
    handedOver?.onDecline();
    close();
  }

  function showWhatCame({ items }: Plan): void {
    const taken = items.flat().filter(({ result }) => result);
    const [first, ...others] = taken.flatMap(({ result }) => (result && 'play' in result ? result.id : []));
    if (first && others.length === 0 && imports.some((parsed) => parsed?.opensInPlay))
      navigate({ to: '/characters/$id', params: { id: first } });
    else if (first) navigate({ to: '/characters' });
    else if (taken.some(({ table }) => table === 'packs')) navigate({ to: '/library' });
  }

  async function confirm(previewed: Plan): Promise<void> {
    const given = imports.filter((parsed) => parsed !== undefined);
    setSaving(true);
    const seats = destination && !given.some(({ backup }) => backup);
    const alongside = seats ? seatingAt(destination.groupId) : handedOver?.alongside;
    const done = take
      ? (await take(given)) && previewed
      : await commitImport(imports, choices, labelOf(previewed), alongside);
    if (done && !take) await noteBackups(given);
    setSaving(false);
    if (!done) return;
    handedOver?.onDone();
    // A player who closed the dialog during a long import has gone on to something else.
    if (useImportRequest.getState().request !== request || keepLeftToFix()) return;
    close();
    if (!take && !handedOver && !destination) showWhatCame(done as Plan);
  }

  // A file that cannot be imported comes first, or it would be missed below a long preview.
  const previews = [...all.entries()].sort(([, a], [, b]) => Number(!!a.reading) - Number(!!b.reading));
  const footer = (
    <>
      {saving && <Progress label="Saving…" />}
      {isReading && isSlow && <Progress label="Reading…" done={progress || undefined} />}
      <Button onClick={decline} disabled={saving}>
        {handedOver ? 'Decline' : 'Cancel'}
      </Button>
      <Button
        look="primary"
        disabled={saving || isReading || !fresh || !imports.some(Boolean)}
        onClick={() => plan && confirm(plan)}
      >
        Confirm import
      </Button>
    </>
  );

  return (
    <Dialog title={handedOver?.title ?? box?.title ?? 'Import'} wide onClose={closeImport} footer={footer}>
      {box && (
        <TextField
          label={box.label}
          placeholder={box.hint}
          autoFocus
          rows={6}
          value={text}
          onChange={(next) => keep({ text: next })}
        />
      )}
      {previews.map(([index, file]) => (
        <FilePreview
          key={index}
          file={file}
          isHandedOver={!!handedOver}
          items={plan?.items[index] ?? []}
          onChoose={(chosen) => keep({ choices: { ...choices, ...chosen } })}
        >
          {file.reading && <Review reading={file.reading} onRevise={(reading) => onRevise(index, reading)} />}
        </FilePreview>
      ))}
    </Dialog>
  );
}
