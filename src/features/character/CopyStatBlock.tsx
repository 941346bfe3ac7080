import { Check, ClipboardCopy } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useOpenCharacter } from '~/components/page/open-character';
import { canCopy } from '~/platform/files';
import type { D20Character } from '~/rules/d20/schema';
import { showAlert } from '~/store/store';
import { Button } from '~/ui/Button';
import { TextField } from '~/ui/Field';

function CopyButton({ character }: { character: D20Character }): ReactElement {
  const [text, setText] = useState<string>();
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  // Safari copies only within a tap, so the text is written before it.
  useEffect(() => {
    import('~/formats/statblock/write').then(
      ({ writeStatBlock }) => setText(writeStatBlock(character)),
      () => showAlert('The stat block could not be written. Connect to the internet, and reload.'),
    );
  }, [character]);

  async function copy(block: string): Promise<void> {
    const isCopied =
      canCopy() &&
      (await navigator.clipboard.writeText(block).then(
        () => true,
        () => false,
      ));
    setOutcome(isCopied ? 'copied' : 'refused');
  }

  return (
    <>
      <Button disabled={!text} onClick={() => text && copy(text)}>
        {outcome === 'copied' ? <Check size={18} /> : <ClipboardCopy size={18} />} Copy as a stat block
      </Button>
      {outcome === 'copied' && (
        <p role="status" className="muted small">
          Copied, without notes. <b>Paste a stat block</b> reads it back.
        </p>
      )}
      {outcome === 'refused' && (
        <TextField
          label="This browser would not copy it. Select it here."
          rows={8}
          value={text ?? ''}
          onChange={() => {}}
        />
      )}
    </>
  );
}

/** Only d20 has stat blocks. */
export function CopyStatBlock(): ReactElement | false {
  const character = useOpenCharacter();
  return character.system === 'd20' && <CopyButton character={character} />;
}
