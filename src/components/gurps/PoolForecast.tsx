import { memo, type ReactElement, useState } from 'react';
import styles from '~/components/meters/PsiGauge.module.css';
import { roughDuration } from '~/rules/common/time/time';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { allFullIn, type Forecast, forecast, isPaying } from '~/rules/gurps/time/forecast';
import { rulesOf } from '~/rules/systems';
import { tint } from '~/ui/classes';
import { ForecastDialog } from './ForecastDialog';

type Props = { character: GurpsCharacter };

/** Null when there is nothing to pay or recover. */
function verdict(ahead: Forecast, paying: boolean): [lead: string, words: string] | null {
  if (ahead.runsDry) return ['Runs dry in', roughDuration(ahead.runsDry.seconds)];
  if (ahead.steady) return ['Recovery covers', 'the upkeep'];
  if (paying) return ['Lasts at least', roughDuration(ahead.seen)];
  if (Object.values(ahead.fullIn).includes(null)) return ['Rest to', 'recover fully'];
  return allFullIn(ahead) > 0
    ? ['At rest, full in', roughDuration(allFullIn(ahead), 'long', Math.ceil)]
    : null;
}

/** When the pools are full or run dry. It assumes rest unless an upkeep is being paid. */
export const PoolForecast = memo(function PoolForecast({ character }: Props): ReactElement | null {
  const [open, setOpen] = useState(false);
  const paying = isPaying(character);
  const words = verdict(forecast(character, !paying), paying);
  if (!words) return null;
  const soon = paying && rulesOf(character).outlook(character).state === 'danger';
  return (
    <>
      <button type="button" className={styles.forecast} onClick={() => setOpen(true)}>
        <span>
          <span className="unseen">Forecast: </span>
          {words[0]} <b style={soon ? tint('danger') : undefined}>{words[1]}</b>
        </span>
      </button>
      {open && <ForecastDialog character={character} onClose={() => setOpen(false)} />}
    </>
  );
});
