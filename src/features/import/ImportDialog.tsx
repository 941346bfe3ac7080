import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { closeImport, PASTED, type Request, useRequest } from '~/components/import/request';
import { useBusy } from '~/components/useBusy';
import type { Choices, Plan } from '~/formats/import/plan';
import { counted } from '~/rules/common/words';
import { change } from '~/store/actions';
import { newId } from '~/store/chance';
import { stageImport } from '~/store/import';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { Progress } from '~/ui/Progress';
import { FilePreview } from './FilePreview';
import { Review } from './Review';
import { usePlan } from './usePlan';
import { type Opened, useReadings } from './useReadings';
import { itemTitle } from './words';

/** Smaller files are read before a progress bar could be seen. */
const SLOW_BYTES = 1_000_000;
const MOST_PROBLEMS_TOLD = 5;

function refusalOf(all: Opened[]): string {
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

export function ImportDialog({ request }: { request: Request }): ReactElement | null {
  const box = 'box' in request ? request.box : undefined;
  const [text, setText] = useState('');
  const files = useMemo(
    () => ('files' in request ? request.files : text.trim() ? [new File([text], PASTED)] : []),
    [request, text],
  );
  const { all, progress, revise, keepRest } = useReadings(files);
  const imports = useMemo(() => all.map((opened) => opened.parsed), [all]);
  const [choices, setChoices] = useState<Choices>({});
  const { plan, fresh } = usePlan(imports, choices);
  const [saving, once] = useBusy();
  const navigate = useNavigate();

  const isReading = progress !== undefined;
  const isSlow = files.reduce((bytes, file) => bytes + file.size, 0) > SLOW_BYTES;
  // With nothing to preview there is no need of a dialog to dismiss.
  const isRefused = !box && !isReading && all.every((opened) => !opened.reading);
  useEffect(() => {
    showAlert(isRefused ? refusalOf(all) : null);
    if (isRefused) closeImport();
  }, [isRefused, all]);
  if (isRefused || (!box && isReading && !isSlow)) return null;

  async function confirm(previewed: Plan): Promise<void> {
    const done = await change((draft) => stageImport(draft, imports, choices, newId), {
      label: labelOf(previewed),
    });
    // A player who closed the dialog during a long import has gone on to something else.
    if (!done || useRequest.getState().request !== request || keepRest()) return;
    closeImport();
    const { characters, packs } = done.value.put;
    if (characters.length > 0) navigate({ to: '/characters' });
    else if (packs.length > 0) navigate({ to: '/library' });
  }

  // A file that cannot be imported comes first, or it would be missed below a long preview.
  const previews = [...all.entries()].sort(([, a], [, b]) => Number(!!a.reading) - Number(!!b.reading));
  const footer = (
    <>
      {saving && <Progress label="Saving…" />}
      {isReading && isSlow && <Progress label="Reading…" done={progress || undefined} />}
      <Button onClick={closeImport} disabled={saving}>
        Cancel
      </Button>
      <Button
        look="primary"
        disabled={saving || isReading || !fresh || !imports.some(Boolean)}
        onClick={() => plan && once(() => confirm(plan))}
      >
        Confirm import
      </Button>
    </>
  );

  return (
    <Dialog title={box?.title ?? 'Import'} wide onClose={closeImport} footer={footer}>
      {box && <TextField label={box.label} placeholder={box.hint} rows={6} value={text} onChange={setText} />}
      {previews.map(([index, opened]) => (
        <FilePreview
          key={index}
          opened={opened}
          items={plan?.items[index] ?? []}
          events={plan?.events}
          onChoose={(chosen) => setChoices({ ...choices, ...chosen })}
        >
          {opened.reading && <Review reading={opened.reading} index={index} onRevise={revise} />}
        </FilePreview>
      ))}
    </Dialog>
  );
}
