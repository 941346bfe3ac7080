/** Each system's play page is its own download, so a player loads only the one in use. */
export const PLAY_CODE = {
  d20: () => import('./d20/D20Play'),
  gurps: () => import('./gurps/GurpsPlay'),
};
