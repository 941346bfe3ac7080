import type { ReactElement } from 'react';
import { encumbrance } from '~/rules/gurps/body/movement';
import { GearList } from '../GearList';
import { Attacks } from './Attacks';
import { OtherSkills } from './OtherSkills';
import type { PartProps } from './props';
import { Traits } from './Traits';

/** All of a GURPS sheet's lists that are not psi. */
export function Lists({ sheet, revise }: PartProps): ReactElement {
  const { level, name } = encumbrance(sheet);
  return (
    <>
      <OtherSkills sheet={sheet} revise={revise} />
      <Attacks sheet={sheet} revise={revise} />
      <Traits traits={sheet.otherTraits} revise={revise} />
      <GearList
        system="gurps"
        gear={sheet.gear}
        revise={revise}
        load={level > 0 ? `${name} encumbrance` : undefined}
      />
    </>
  );
}
