const LONGEST_STEM = 50;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name that every file system takes, whatever the player called the thing: "Mira-Voss.mindkeep.json". */
export function fileName(title: string, extension: string): string {
  const words = title.normalize('NFC').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['Unnamed'];
  const stem = [...words.join('-')].slice(0, LONGEST_STEM).join('').replace(/-$/, '');
  return `${WINDOWS_DEVICES.test(stem) ? `${stem}-1` : stem}.${extension}`;
}
