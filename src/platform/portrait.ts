import { refuse } from '~/rules/common/refusal';

const SIDE = 256;
const MOST_MEGABYTES = 40;

/** A picture as a small JPEG data URL. Drawing it afresh also leaves a photo's place and date behind. */
export async function scaledPortrait(picture: Blob): Promise<string> {
  if (picture.size > MOST_MEGABYTES * 1_000_000) refuse(`A portrait can be up to ${MOST_MEGABYTES} MB.`);
  const image = await createImageBitmap(picture).catch(() =>
    refuse('That is not a picture that this browser can read. Try a JPEG, PNG or WebP.'),
  );
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  // In memory and not on the graphics card, as it is read straight back.
  const pen =
    canvas.getContext('2d', { willReadFrequently: true }) ?? refuse('This browser cannot scale pictures.');
  // JPEG has no transparency, and Safari cannot write WebP.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.toDataURL('image/jpeg', 0.85);
}

export async function portraitFromBase64(base64: string): Promise<string> {
  const text = atob(base64);
  return scaledPortrait(new Blob([new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))]));
}
