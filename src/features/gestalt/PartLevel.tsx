import type { ReactElement } from 'react';
import { LinkModifiers } from '~/components/gurps/LinkModifiers';
import { Ledger } from '~/components/report/Ledger';
import { figure } from '~/rules/common/words';
import { reviseMember } from '~/rules/gurps/gestalt/arrange';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import type { MemberPlan } from '~/rules/gurps/gestalt/plan';
import { reviseGestalt } from '~/store/gestalt/gestalts';
import { Row } from '~/ui/Layout';

/** What a member will roll against, with their own modifiers where this device rolls for them. */
export const PartLevel = ({
  group,
  part: { level, member },
}: {
  group: GestaltGroup;
  part: MemberPlan;
}): ReactElement | null =>
  level && !member.roll ? (
    <>
      <Ledger parts={level.parts} base total={['Roll against', figure(level.total)]} />
      {member.here && (
        <Row compact>
          <LinkModifiers
            character={member.character}
            value={member.modifiers}
            onChange={(modifiers) =>
              reviseGestalt(group, 'modifier', (gestalt) => reviseMember(gestalt, member.id, { modifiers }))
            }
          />
        </Row>
      )}
    </>
  ) : null;
