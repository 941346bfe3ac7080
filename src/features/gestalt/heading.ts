import { listed, signed } from '~/rules/common/words';
import { type GestaltGroup, sharedPowers } from '~/rules/gurps/gestalt/group';
import { gestaltName, USUAL_NAME } from '~/rules/gurps/gestalt/lineup';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { sizeModifier } from '~/rules/gurps/gestalt/part';
import { spelled } from '~/rules/gurps/gestalt/words';

/** After the roll, only those who joined are the gestalt. */
export function headingOf(group: GestaltGroup): { title: string; subtitle: string } {
  const { gestalt, seats, linked } = group;
  const name = gestaltName(gestalt);
  const members = linked ? membershipOf(group).joined : seats;
  if (members.length < 2) return { title: name, subtitle: 'Two or more psis who share a power' };
  const powers = sharedPowers(members);
  const shared =
    powers.length > 0
      ? `${members.length === 2 ? 'Both have' : 'All share'} ${listed(powers)}`
      : 'No power is shared';
  return {
    title: name === USUAL_NAME ? `${name} of ${spelled(members.length)}` : name,
    subtitle: linked ? shared : `${shared} · ${signed(sizeModifier(members.length))} for size`,
  };
}
