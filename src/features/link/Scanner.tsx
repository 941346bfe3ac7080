import { frameLoop, QRCanvas, rearCamera } from 'qr/dom.js';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Notice } from '~/ui/Layout';
import styles from './Link.module.css';

/** Shows the camera, for as long as it is rendered, and reads any QR code held up to it. */
export function Scanner({ onRead }: { onRead: (text: string) => void }): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  const read = useEffectEvent(onRead);
  useEffect(() => {
    const scanning = (async () => {
      const camera = await rearCamera(video.current as HTMLVideoElement);
      const canvas = new QRCanvas();
      const cancel = frameLoop(async () => {
        const text = await camera.readFrame(canvas, true);
        if (typeof text === 'string') read(text);
      });
      return () => {
        cancel();
        camera.stop();
      };
    })().catch(() => setFailed(true));
    return () => void scanning.then((stop) => stop?.());
  }, []);
  return failed ? (
    <Notice role="alert">
      The camera could not be opened. It needs your permission, and Mindkeep opened over HTTPS. Paste the
      invitation instead.
    </Notice>
  ) : (
    <video ref={video} className={styles.camera} aria-label="Camera" muted playsInline />
  );
}
