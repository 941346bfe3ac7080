// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { keepAwake } from '~/platform/wake-lock';
import { dispatch } from '~/store/dispatch';
import { psionist } from '../party';
import { openApp, waitFor } from './app';

const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const SAFARI = `${MAC} Version/17.4 Safari/605.1.15`;

const standIn = (device) => vi.stubGlobal('navigator', { userAgent: SAFARI, maxTouchPoints: 0, ...device });
const refusal = (name) => new DOMException('Refused', name);

afterEach(() => vi.unstubAllGlobals());

function installedIpad(route) {
  const share = vi.fn(async () => {});
  standIn({ maxTouchPoints: 5, standalone: true, share });
  return Promise.all([openApp(route, { characters: [psionist('Ada')] }), share]);
}

test('an installed iPad backs up by the share sheet, and records only success', async () => {
  const [app, share] = await installedIpad('/characters');
  share.mockRejectedValueOnce(refusal('AbortError'));
  await app.tap('Back up');
  await waitFor(() => expect(share).toHaveBeenCalledOnce());
  expect(app.text('main')).toContain('No backup yet');

  // Writing took longer than Safari lets a tap last.
  share.mockRejectedValueOnce(refusal('NotAllowedError'));
  await app.tap('Back up');
  await app.find('dialog', 'Ready to save');
  expect(app.text('main')).toContain('No backup yet');
  await app.tap('Save or send');
  expect(app.text('main')).toContain('Last backup today');
  expect(await share.mock.lastCall[0].files[0].text()).toContain('"Ada"');
});

test('an installed iPad exports by the share sheet, and says when that fails', async () => {
  const [app, share] = await installedIpad('/characters/ada');
  share.mockRejectedValueOnce(refusal('DataError'));
  await app.tap('Export');
  expect(app.text('alert')).toContain('No file was written');
  expect(share.mock.lastCall[0].files[0].name).toMatch(/^Ada.*\.txt$/);
});

test('real play brings a reminder, which a backup ends', async () => {
  const [app] = await installedIpad('/characters');
  const isReminded = () => app.text('main').includes('exists only on this device');
  expect(isReminded()).toBe(false);
  for (let i = 0; i < 20; i++) await dispatch('ada', { type: 'writeNote', text: `Note ${i}` });
  await app.settle();
  expect(isReminded()).toBe(true);
  await app.tap('Back up');
  await waitFor(() => expect(isReminded()).toBe(false));
  vi.setSystemTime(Date.now() + 3 * 86_400_000);
  await app.reload();
  expect(app.text('main')).toContain('Last backup 3 days ago');
  expect(isReminded()).toBe(false);
});

test.each([
  ['Safari on a Mac', {}, 'Add to Dock'],
  ['Safari on an iPad', { maxTouchPoints: 5 }, 'Add to Home Screen'],
  ['the installed app', { maxTouchPoints: 5, standalone: true }, undefined],
  ['Chrome on a Mac', { userAgent: `${MAC} Chrome/130.0 Safari/537.36` }, undefined],
])('%s is told how to keep its data, if it must be', async (_, device, advice) => {
  standIn(device);
  const app = await openApp();
  expect(app.text('main').match(/Add to (Dock|Home Screen)/)?.[0]).toBe(advice);
});

test('a wake lock that was refused is asked for again at a tap, and only then', async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn().mockRejectedValueOnce(refusal('NotAllowedError')).mockResolvedValue(lock);
  standIn({ wakeLock: { request } });
  const letSleep = keepAwake();
  for (let taps = 0; taps < 3; taps++) document.body.click();
  letSleep();
  await waitFor(() => expect(lock.release).toHaveBeenCalledOnce());
  expect(request).toHaveBeenCalledTimes(2);
});

test('a chime that a call interrupted rings once, at the next tap', async () => {
  const { chime, unlockSound } = await import('~/platform/chime');
  const audio = {
    state: 'running',
    currentTime: 0,
    resume: async () => Object.assign(audio, { state: 'running' }),
  };
  const start = vi.fn();
  const ramp = () => {};
  const node = { start, stop: ramp, connect: () => node };
  node.gain = { setValueAtTime: ramp, linearRampToValueAtTime: ramp, exponentialRampToValueAtTime: ramp };
  for (const [name, made] of Object.entries({ AudioContext: audio, OscillatorNode: node, GainNode: node }))
    vi.stubGlobal(name, new Proxy(Object, { construct: () => made }));
  unlockSound();
  await audio.resume();
  audio.state = 'interrupted';
  chime(1);
  expect(start).not.toHaveBeenCalled();
  document.body.click();
  unlockSound();
  await waitFor(() => expect(start).toHaveBeenCalledTimes(2));
});
