import { Link } from '@tanstack/react-router';
import { Ellipsis } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { ExportButton } from '~/components/backup/ExportButton';
import { ShareButton } from '~/components/backup/ShareButton';
import { Avatar } from '~/components/identity/Avatar';
import { PageHead } from '~/components/page/Page';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { buttonClass } from '~/ui/Button';
import { DialogButton } from '~/ui/DialogButton';
import styles from './Character.module.css';
import { CharacterMenu } from './CharacterMenu';
import { YourTurn } from './YourTurn';

const TABS = [
  ['/characters/$id', 'Play'],
  ['/characters/$id/meditate', 'Meditate'],
  ['/characters/$id/sheet', 'Sheet'],
  ['/characters/$id/journal', 'Journal'],
] as const;

type Props = Pick<Character, 'id' | 'system' | 'name' | 'portrait'> & { headline: string };

/** Takes plain values, so that a tap in play does not render it again. */
export const CharacterHead = memo(function CharacterHead({ headline, ...character }: Props): ReactElement {
  const { id, system, name, portrait } = character;
  return (
    <PageHead
      title={name}
      subtitle={
        <>
          <YourTurn id={id} />
          {headline}
        </>
      }
      badge={<Avatar name={name} portrait={portrait} />}
      actions={
        <nav className={styles.tabs} aria-label="Character">
          {TABS.filter(
            ([, label]) => label !== 'Meditate' || screensOf({ system }).activities.includes('meditate'),
          ).map(([to, label]) => (
            <Link
              key={to}
              to={to}
              params={{ id }}
              activeOptions={{ exact: true }}
              className={buttonClass('quiet')}
            >
              {label}
            </Link>
          ))}
        </nav>
      }
      tools={
        <>
          <span className={styles.export}>
            <ExportButton id={id} />
          </span>
          <ShareButton id={id} />
          <DialogButton
            label="More for this character"
            dialog={(close) => <CharacterMenu id={id} name={name} onClose={close} />}
          >
            <Ellipsis size={20} />
          </DialogButton>
        </>
      }
    />
  );
});
