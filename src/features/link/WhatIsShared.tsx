import type { ReactElement } from 'react';
import styles from './Link.module.css';

export const WhatIsShared = (): ReactElement => (
  <dl className={styles.shared}>
    <dt>The GM sees</dt>
    <dd>The sheets, notes and meters of the characters that you choose, and their latest roll.</dd>
    <dt>The GM keeps</dt>
    <dd>A last copy of each after this tablet has gone, which they can hand back to you, or delete.</dd>
    <dt>The GM can</dt>
    <dd>
      Set their clocks to the table’s, pass time, and send damage, healing, effects and rolls. Each lands in
      your journal, and you can undo it. Nobody else can edit your sheet.
    </dd>
    <dt>Other players see</dt>
    <dd>Name, portrait, meters, conditions and the turn order.</dd>
    <dt>Nobody sees</dt>
    <dd>Your private notes, your journal, or your other characters.</dd>
  </dl>
);
