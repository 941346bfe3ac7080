import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { closeImport, type ImportRequest, PASTED, useImportRequest } from '~/components/import/request';
import type { Choices } from '~/formats/import/choices';
import type { Plan } from '~/formats/import/plan';
import type { Reading } from '~/formats/import/recognise';
import { NO_ANSWERS } from '~/formats/powers/draft';
import { recordBackup } from '~/platform/last-backup';
import { counted } from '~/rules/common/words';
import { commitImport } from '~/store/actions/import';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { Progress } from '~/ui/Progress';
import { useKeptState } from '~/ui/useKeptState';
import { FilePreview } from './FilePreview';
import { Review } from './Review';
import { usePlan } from './usePlan';
import { type PreviewedFile, useReadings } from './useReadings';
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

export function ImportDialog({ request }: { request: ImportRequest }): ReactElement | null {
  const box = 'box' in request ? request.box : undefined;
  const [{ text, answers }, setPasted, forgetPasted] = useKeptState(`pasted ${box?.label}`, {
    text: '',
    answers: NO_ANSWERS,
  });
  const destination = useImportRequest((state) => state.destination);
  const files = useMemo(
    () => ('files' in request ? request.files : text.trim() ? [new File([text], PASTED)] : []),
    [request, text],
  );
  const { all, progress, revise, keepLeftToFix } = useReadings(files, answers);
  const imports = useMemo(
    () => all.map(({ parsed }) => parsed && { ...parsed, groupId: destination?.groupId }),
    [all, destination],
  );
  const [choices, setChoices] = useState<Choices>({});
  const { plan, fresh } = usePlan(imports, choices);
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
    forgetPasted();
    closeImport();
  }

  function onRevise(index: number, reading: Reading): void {
    if (box && reading.kind === 'powers') setPasted({ text, answers: reading.draft.answers });
    revise(index, reading);
  }

  async function confirm(previewed: Plan): Promise<void> {
    setSaving(true);
    const done = await commitImport(imports, choices, labelOf(previewed));
    setSaving(false);
    if (!done) return;
    for (const parsed of imports) if (parsed?.backup && parsed.savedAt) recordBackup(parsed.savedAt);
    // A player who closed the dialog during a long import has gone on to something else.
    if (useImportRequest.getState().request !== request || keepLeftToFix()) return;
    close();
    if (destination) return;
    if (done.put.characters.length > 0) navigate({ to: '/characters' });
    else if (done.put.packs.length > 0) navigate({ to: '/library' });
  }

  // A file that cannot be imported comes first, or it would be missed below a long preview.
  const previews = [...all.entries()].sort(([, a], [, b]) => Number(!!a.reading) - Number(!!b.reading));
  const footer = (
    <>
      {saving && <Progress label="Saving…" />}
      {isReading && isSlow && <Progress label="Reading…" done={progress || undefined} />}
      <Button onClick={close} disabled={saving}>
        Cancel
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
    <Dialog title={box?.title ?? 'Import'} wide onClose={closeImport} footer={footer}>
      {box && (
        <TextField
          label={box.label}
          placeholder={box.hint}
          rows={6}
          value={text}
          onChange={(next) => setPasted({ text: next, answers })}
        />
      )}
      {previews.map(([index, file]) => (
        <FilePreview
          key={index}
          file={file}
          items={plan?.items[index] ?? []}
          onChoose={(chosen) => setChoices({ ...choices, ...chosen })}
        >
          {file.reading && <Review reading={file.reading} onRevise={(reading) => onRevise(index, reading)} />}
        </FilePreview>
      ))}
    </Dialog>
  );
}
