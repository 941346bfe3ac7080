import encodeQR from 'qr';
import { memo, type ReactElement } from 'react';
import styles from './Link.module.css';

/** Black on white in both themes, which is what cameras read best. */
export const QrCode = memo(function QrCode({ text }: { text: string }): ReactElement {
  const rows = encodeQR(text, 'raw', { border: 4, ecc: 'low' });
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className={styles.qr} viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code">
      <path d={squares.join('')} />
    </svg>
  );
});
