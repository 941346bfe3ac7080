import { type ReactElement, useState } from 'react';
import { Explain } from '~/components/Explain';
import { useOpenCharacter } from '~/components/open-character';
import { threshold } from '~/rules/d20/sheet';
import { conditions, isConscious, load, readings, strain } from '~/rules/d20/status';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Gauge, type Scale } from '~/ui/Gauge';
import { Meter } from '~/ui/Meter';
import { StepButtons } from '~/ui/Stepper';
import { Corrections } from './Corrections';
import styles from './D20Play.module.css';

export function D20Meters({ scale }: { scale: Scale }): ReactElement {
  const character = useOpenCharacter('d20');
  const [correcting, setCorrecting] = useState(false);
  const now = readings(character);
  const total = load(character);
  const atLimit = total >= now.threshold && isConscious(character);
  const [condition] = conditions(character);
  return (
    <>
      <Gauge {...scale}>
        <b className={styles.total} style={total > now.threshold ? tint('danger') : undefined}>
          {total}
        </b>
        <div className={styles.threshold}>
          <Meter label="Threshold" value={now.threshold} max={now.threshold} className={styles.cover} />
          <Explain title="Threshold" sum={threshold(character.sheet)} topic="threshold">
            of Threshold {now.threshold}
          </Explain>
        </div>
        <p className={styles.condition} aria-live="assertive">
          {condition ?? (atLimit && 'One more passes out')}
        </p>
      </Gauge>
      <div className={styles.pools}>
        <StepButtons
          label="Drain"
          onStep={(by) => dispatch(character.id, { type: 'adjustPool', quantity: 'drain', by })}
        >
          <Meter label="Drain" value={now.drain} max={now.threshold} className={styles.pool}>
            <b style={tint('drain')}>{now.drain}</b> Drain
          </Meter>
        </StepButtons>
        <div className={styles.strain}>
          <Meter label="Strain" value={now.strain} max={now.threshold} className={styles.cover} />
          <Explain title="Strain" sum={strain(character)} topic="strain" className={styles.pool}>
            <b style={tint('strain')}>{now.strain}</b> Strain{now.strain > 0 && ` · −${now.strain} to psi`}
          </Explain>
        </div>
      </div>
      <div className={styles.pools}>
        <StepButtons
          label="HP"
          onStep={(by) => dispatch(character.id, { type: 'adjustPool', quantity: 'hp', by })}
        >
          <Meter label="HP" value={now.hp} max={character.sheet.hitPoints} className={styles.hp}>
            <b style={tint('hp')}>{now.hp}</b> of {character.sheet.hitPoints} HP
          </Meter>
        </StepButtons>
        <Button look="quiet" className={styles.correct} onClick={() => setCorrecting(true)}>
          {now.subdual} subdual · Correct
        </Button>
      </div>
      {correcting && <Corrections character={character} onClose={() => setCorrecting(false)} />}
    </>
  );
}
