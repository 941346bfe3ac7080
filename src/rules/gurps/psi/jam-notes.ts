export { Answer as JamAnswer, Challenge as JamChallenge } from './jam-across-tablets';
