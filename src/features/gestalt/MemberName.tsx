import type { ReactElement, ReactNode } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { useParty } from '~/store/link/party';
import { tint } from '~/ui/classes';
import styles from './Gestalt.module.css';
import type { MemberView } from './member-views';

type Who = Pick<MemberView, 'id' | 'name' | 'portrait'>;

/** The portrait of a member on another tablet comes with the party. */
export function MemberAvatar({ id, name, portrait, size }: Who & { size: number }): ReactElement {
  const companion = useParty().find((one) => one.id === id);
  return <Avatar name={name} portrait={portrait ?? companion?.portrait} size={size} />;
}

/** A member in a list: portrait, name, and a line under it. */
export const MemberName = ({ children, ...who }: Who & { children: ReactNode }): ReactElement => (
  <>
    <MemberAvatar {...who} size={34} />
    <span className={styles.who}>
      <span>{who.name} </span>
      <small className="muted">{children} </small>
    </span>
  </>
);

export const MemberList = ({ views }: { views: readonly MemberView[] }): ReactElement => (
  <ul className={styles.members}>
    {views.map(({ badge, colour, detail, ...who }) => (
      <li key={who.id}>
        <MemberName {...who}>{detail}</MemberName>
        <b style={tint(colour)}>{badge}</b>
      </li>
    ))}
  </ul>
);
