import { Link } from '@tanstack/react-router';
import { Copy, Trash2 } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { ExportButton } from '~/components/backup/ExportButton';
import { Avatar } from '~/components/identity/Avatar';
import { copyAge } from '~/components/identity/copy-age';
import { Vitals } from '~/components/meters/Vitals';
import { nameOf, SYSTEM_NAMES } from '~/rules/character';
import { dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import type { Card } from '~/schema/card';
import { duplicate, setBinned } from '~/store/actions/roster';
import { isCharacter, useStore } from '~/store/store';
import { buttonClass, IconButton } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Notice, Row } from '~/ui/Layout';
import styles from './CharacterCard.module.css';

type Props = { card: Card; group: string | undefined };

export const CharacterCard = memo(function CharacterCard({ card, group }: Props): ReactElement {
  const { id, system, role } = card;
  const name = nameOf(card);
  const loaded = useStore((state) => state.characters.get(id));
  const character = isCharacter(loaded) ? loaded : undefined;
  if (!system || (loaded && !character)) {
    return (
      <Notice tone="danger">
        <p>{name} cannot be read by this version of Mindkeep.</p>
        <Row>
          <ExportButton id={id} label="Export raw data" />
          <Link to="/characters/$id" params={{ id }} className={buttonClass()}>
            Recover it
          </Link>
        </Row>
      </Notice>
    );
  }
  return (
    <article className={styles.card}>
      <Avatar name={name} portrait={character?.portrait ?? null} />
      <div className={styles.titles}>
        <h2>
          <Link to="/characters/$id" params={{ id }}>
            {name}
          </Link>
        </h2>
        <p>{character && rulesOf(character).headline(character)}</p>
      </div>
      <div className={styles.vitals}>{character && <Vitals character={character} />}</div>
      <div className={styles.foot}>
        <p>
          {dotted([SYSTEM_NAMES[system], role.toUpperCase(), character && copyAge(character), group])}{' '}
          <b style={tint('danger')}>{character && rulesOf(character).conditions(character)[0]?.label}</b>
        </p>
        <IconButton label={`Duplicate ${name}`} look="quiet" onClick={() => duplicate(id, name)}>
          <Copy size={18} />
        </IconButton>
        <IconButton label={`Delete ${name}`} look="quiet" onClick={() => setBinned(id, name, true)}>
          <Trash2 size={18} />
        </IconButton>
      </div>
    </article>
  );
});
