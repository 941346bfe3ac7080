import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium';

const [WIDTH, HEIGHT, SIDE] = [640, 480, 400];

/** Runs in the page. The brightness of each pixel of a frame with the picture in its middle. */
async function frameOf({ picture, width, height, side }) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.fillStyle = 'grey';
  context.fillRect(0, 0, width, height);
  const image = await createImageBitmap(new Blob([Uint8Array.from(picture)]));
  context.drawImage(image, (width - side) / 2, (height - side) / 2, side, side);
  const { data } = context.getImageData(0, 0, width, height);
  return btoa(
    Array.from(
      data.filter((_, i) => i % 4 === 0),
      (red) => String.fromCharCode(red),
    ).join(''),
  );
}

/** Another Chromium, whose fake camera is pointed at `element`. */
export async function browserFilming(element, folder) {
  const picture = [...(await element.screenshot())];
  const frame = await element.page().evaluate(frameOf, { picture, width: WIDTH, height: HEIGHT, side: SIDE });
  const film = join(folder, 'camera.y4m');
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`;
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  mkdirSync(folder, { recursive: true });
  writeFileSync(film, Buffer.concat([Buffer.from(header), Buffer.from(frame, 'base64'), noColour]));
  const camera = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${film}`,
  ];
  return chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...camera] });
}
