import { listed, signed } from '~/rules/common/words';
import { type GestaltGroup, isAnswering, sharedPowers } from '~/rules/gurps/gestalt/group';
import { gestaltName, USUAL_NAME } from '~/rules/gurps/gestalt/lineup';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { sizeModifier } from '~/rules/gurps/gestalt/part';
import { spelled } from '~/rules/gurps/gestalt/words';

/** After the roll, only those who joined are the gestalt. */
function wordsFor(group: GestaltGroup): { title: string; subtitle: string } {
  const { gestalt, participants, formed } = group;
  const name = gestaltName(gestalt);
  const members = formed ? membershipOf(group).joined : participants;
  if (members.length < 2) return { title: name, subtitle: 'Two or more psis who share a power' };
  const powers = sharedPowers(members);
  const shared =
    powers.length > 0
      ? `${members.length === 2 ? 'Both have' : 'All share'} ${listed(powers)}`
      : 'No power is shared';
  return {
    title: name === USUAL_NAME ? `${name} of ${spelled(members.length)}` : name,
    subtitle: formed ? shared : `${shared} · ${signed(sizeModifier(group.size))} for size`,
  };
}

export function headingOf(group: GestaltGroup): { title: string; subtitle: string } {
  const { title, subtitle } = wordsFor(group);
  if (!group.hostId) return { title, subtitle };
  return { title, subtitle: isAnswering(group) ? 'Across tablets' : `Across tablets · ${subtitle}` };
}
