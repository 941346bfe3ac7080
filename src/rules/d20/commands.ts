import * as v from 'valibot';
import { command, type Handlers } from '~/rules/common/commands';
import { flag } from '~/rules/common/data/fields';
import { passOut, revive, trackMeditation } from './play/adjust';
import { activate, decide } from './psi/activation';
import { ActivationRequest } from './psi/activation-request';
import { comeRound, wakeWithAid } from './psi/wake';
import type { D20Character } from './schema';
import { moveMeditationDay } from './time/meditation-day';
import { pauseTimer, resumeTimer, startTimer, stopTimer } from './time/timer';

export const D20Command = v.variant('type', [
  command('activate', ActivationRequest.entries),
  command('decide', { worked: flag }),
  command('passOut', {}),
  command('revive', {}),
  command('trackMeditation', { tracked: flag }),
  command('wakeWithAid', {}),
  command('comeRound', {}),
  command('moveMeditationDay', { endsIn: v.number() }),
  command('startTimer', { length: v.number(), speed: v.number() }),
  command('pauseTimer', {}),
  command('resumeTimer', {}),
  command('stopTimer', {}),
]);
export type D20Command = v.InferOutput<typeof D20Command>;

export const D20_HANDLERS: Handlers<D20Character, D20Command> = {
  activate: (character, request, { roller }) => activate(character, request, roller),
  decide: (character, { worked }) => decide(character, worked),
  passOut,
  revive,
  trackMeditation: (character, { tracked }) => trackMeditation(character, tracked),
  wakeWithAid,
  comeRound,
  moveMeditationDay: (character, { endsIn }) => moveMeditationDay(character, endsIn),
  startTimer: (character, { length, speed }, { now }) => startTimer(character, length, speed, now),
  pauseTimer: (character, _, { now }) => pauseTimer(character, now),
  resumeTimer: (character, _, { now }) => resumeTimer(character, now),
  stopTimer: (character, _, { now }) => stopTimer(character, now),
};
