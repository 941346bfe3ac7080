import * as v from 'valibot';
import { command, type Handlers } from '~/rules/common/commands';
import { flag } from '~/rules/common/fields';
import { activate, decide } from './activation';
import { passOut } from './adjust';
import { moveMeditationDay } from './meditation-day';
import { ActivationRequest } from './request';
import type { D20Character } from './schema';
import { pauseTimer, resumeTimer, startTimer, stopTimer } from './timer';
import { comeRound, wakeWithAid } from './wake';

export const D20Command = v.variant('type', [
  command('activate', ActivationRequest.entries),
  command('decide', { worked: flag }),
  command('passOut', {}),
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
  wakeWithAid,
  comeRound,
  moveMeditationDay: (character, { endsIn }) => moveMeditationDay(character, endsIn),
  startTimer: (character, { length, speed }, { now }) => startTimer(character, length, speed, now),
  pauseTimer: (character, _, { now }) => pauseTimer(character, now),
  resumeTimer: (character, _, { now }) => resumeTimer(character, now),
  stopTimer: (character, _, { now }) => stopTimer(character, now),
};
