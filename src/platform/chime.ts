let audio: AudioContext | undefined;

/** Strikes that fell while a call or the lock screen had interrupted the sound. The next tap rings them. */
let missed = 0;

/** Browsers let a page sound only after this has been called inside a tap. */
export function unlockSound(): void {
  if (!('AudioContext' in window)) return;
  audio ??= new AudioContext();
  void audio.resume().then(() => chime(missed));
}

const PITCH = 528;
const RING_SECONDS = 2.4;
const GAP_SECONDS = 0.9;
/** A bowl's overtones, as multiples of its pitch, and how loud each is. */
const PARTIALS = [
  [1, 0.22],
  [2.76, 0.06],
] as const;

/** Strikes a soft bell. It is silent if no tap has unlocked sound yet. */
export function chime(strikes: number): void {
  if (!audio) return;
  missed = audio.state === 'running' ? 0 : strikes;
  if (missed) {
    document.addEventListener('click', unlockSound, { once: true });
    return;
  }
  for (let strike = 0; strike < strikes; strike++) {
    const at = audio.currentTime + strike * GAP_SECONDS;
    for (const [multiple, loudness] of PARTIALS) {
      const tone = new OscillatorNode(audio, { frequency: PITCH * multiple });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, at);
      volume.gain.linearRampToValueAtTime(loudness, at + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.0001, at + RING_SECONDS);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(at + RING_SECONDS);
    }
  }
}
