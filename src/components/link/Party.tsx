import type { ReactElement } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { SmallMeter } from '~/components/meters/SmallMeter';
import { received } from '~/link/inbox';
import { QUANTITIES, type Quantity } from '~/rules/common/report';
import { useLink, useLinkList } from '~/store/link/hooks';
import { useParty } from '~/store/link/party';
import { tint } from '~/ui/classes';
import { Overline } from '~/ui/Layout';
import styles from './Party.module.css';

/** These are measured against Threshold. */
const LOAD: Quantity[] = ['drain', 'strain', 'threshold'];

/** What a player may see of the linked table: the turn order, and each other player's meters and conditions. */
export function Party(): ReactElement | null {
  const [link, inbox, party] = [useLink(), useLinkList('linkInbox'), useParty()];
  if (link?.role !== 'player') return null;
  const others = party.filter(({ localId }) => !localId);
  const order = received(inbox, link.gmKey, 'order');
  if (!order && others.length === 0) return null;
  const members = new Map(received(inbox, link.gmKey, 'party')?.map((member) => [member.id, member]));
  return (
    <section className={styles.party} aria-label="The party">
      {order && (
        <>
          <Overline>Turn order · round {order.round}</Overline>
          <ol className={styles.order}>
            {order.fighters.map(({ id, name }) => (
              <li key={id} aria-current={id === order.currentId || undefined}>
                <Avatar name={name} portrait={party.find((one) => one.id === id)?.portrait} size={32} />
                <span>{name}</span>
              </li>
            ))}
          </ol>
        </>
      )}
      {others.length > 0 && <Overline>The party</Overline>}
      <ul className={styles.members}>
        {others.map(({ id, name, portrait, live }) => {
          const { readings = {}, maximums = {}, conditions = [] } = members.get(id) ?? {};
          return (
            <li key={id} aria-label={name}>
              <Avatar name={name} portrait={portrait} size={44} />
              <h3>
                {name} {!live && <small style={tint('warning')}>Away</small>}
              </h3>
              <div className={styles.meters}>
                {QUANTITIES.map((quantity) => {
                  const max = LOAD.includes(quantity) ? readings.threshold : maximums[quantity];
                  return max ? (
                    <SmallMeter
                      key={quantity}
                      quantity={quantity}
                      value={readings[quantity] ?? 0}
                      max={max}
                      bar={quantity !== 'threshold'}
                    />
                  ) : null;
                })}
              </div>
              {conditions.length > 0 && <p style={tint('warning')}>{conditions.join(' · ')}</p>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
