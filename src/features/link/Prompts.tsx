import type { ReactElement } from 'react';
import { useLinkDialog } from '~/components/link/dialogs';
import { useHandingOver } from '~/components/link/HandOverButton';
import { received } from '~/link/inbox';
import { checkDigits } from '~/link/keys';
import type { GmLink, Link, PlayerLink } from '~/schema/link';
import { useLinkList } from '~/store/link/hooks';
import { usePresence } from '~/store/link/presence';
import { clearNews } from '~/store/link/rows';
import { Button } from '~/ui/Button';
import { scrollSign } from '~/ui/scroll-sign';
import { AimsToApply } from './AimPrompts';
import { CalledRolls, CallResults } from './CallPrompts';
import { GestaltPrompts } from './GestaltPrompts';
import { HandOverDialog } from './HandOverDialog';
import { HandoverPrompts } from './HandoverPrompts';
import { HurtPrompt } from './HurtPrompt';
import { JamPrompts } from './JamPrompts';
import { Knocks } from './Knocks';
import styles from './Link.module.css';
import { MayHaveEnded } from './MayHaveEnded';
import { OfferedCharacter } from './OfferedCharacter';
import { Prompt } from './Prompt';
import { useStatus } from './status';
import { TurnPrompt } from './TurnPrompt';

function PlayerPrompts({ link }: { link: PlayerLink }): ReactElement {
  const inbox = useLinkList('linkInbox');
  if (usePresence((state) => state.isDeserted)) return <MayHaveEnded />;
  if (received(inbox, link.gmKey, 'welcome')?.status !== 'admitted')
    return (
      <Prompt>
        Waiting for the GM to admit this tablet. Its number is <b>{checkDigits(link, link.publicKey)}</b>.
      </Prompt>
    );
  return (
    <>
      <OfferedCharacter link={link} />
      {link.characterIds.map((id) => (
        <HurtPrompt key={id} id={id} />
      ))}
      <TurnPrompt link={link} />
      <CalledRolls />
    </>
  );
}

function GmPrompts({ link }: { link: GmLink }): ReactElement {
  const dialog = useLinkDialog();
  return (
    <>
      {!dialog && <Knocks link={link} />}
      {!dialog && <HandoverPrompts link={link} />}
      <CallResults />
      <AimsToApply />
    </>
  );
}

/** The prompts stay in sight as the page scrolls, so whatever else does that must know how tall they are. */
function pinned(box: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--prompts-height', `${box.offsetHeight}px`));
  observer.observe(box);
  const stopSign = scrollSign(box);
  return () => {
    observer.disconnect();
    style.removeProperty('--prompts-height');
    stopSign?.();
  };
}

/** Under the top bar: whatever the linked table asks of this device, or has to tell it. */
export function Prompts({ link }: { link: Link }): ReactElement {
  const { trouble, isStuck } = useStatus(link);
  const handingOver = useHandingOver();
  return (
    <>
      <aside ref={pinned} className={styles.prompts} aria-label="Linked table" aria-live="polite">
        {isStuck && <Prompt tone="warns">{trouble}</Prompt>}
        {!!link.news?.length && (
          <Prompt tone="tells" actions={<Button onClick={clearNews}>OK</Button>}>
            {link.news.join(' ')}
          </Prompt>
        )}
        {link.role === 'gm' ? <GmPrompts link={link} /> : <PlayerPrompts link={link} />}
        <GestaltPrompts />
        <JamPrompts link={link} />
      </aside>
      {handingOver && link.role === 'gm' && <HandOverDialog link={link} what={handingOver} />}
    </>
  );
}
