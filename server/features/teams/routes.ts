import { listMembers } from "@/server/features/accounts/members";
import { assertOwnTeam } from "@/server/platform/actor";
import { reading, route, writing } from "@/server/platform/calls/route";
import { notFound } from "@/shared/contracts/errors";
import {
  answerInviteContract,
  changeRoleContract,
  inviteMemberContract,
  leaveTeamContract,
  lostConnectionsContract,
  myInvitesContract,
  removeMemberContract,
  renameTeamContract,
  switchTeamContract,
  teamDetailsContract,
  teamMembersContract,
} from "@/shared/contracts/teams";
import { changeRole } from "./change-role";
import { listLostConnections } from "./connections";
import { answerInvite, inviteMember, listMyInvites, listOpenInvites } from "./invites";
import { readTeamDetails, renameTeam, switchTeam } from "./own-teams";
import { leaveTeam, removeMember } from "./remove-member";

export const teamRoutes = [
  route(teamDetailsContract, reading(readTeamDetails)),

  route(teamMembersContract, async ({ db, now, actor, input }) => {
    assertOwnTeam(actor, input.teamId);
    return {
      members: await listMembers(db, actor.teamId),
      invites: await listOpenInvites(db, now(), actor.teamId),
    };
  }),

  route(lostConnectionsContract, async ({ db, transact, actor, input }) => {
    assertOwnTeam(actor, input.teamId);
    const { teamId } = actor;
    const member = (await listMembers(db, teamId)).find(({ email }) => email === input.email);
    if (!member) throw notFound("teammate");
    return transact((tx) => listLostConnections(tx, { ...member, teamId, newRole: input.role }));
  }),

  route(myInvitesContract, ({ db, now, actor, input }) => listMyInvites(db, now(), actor, input)),

  route(switchTeamContract, writing(switchTeam)),
  route(renameTeamContract, writing(renameTeam)),
  route(inviteMemberContract, writing(inviteMember)),
  route(answerInviteContract, writing(answerInvite)),
  route(changeRoleContract, writing(changeRole)),
  route(removeMemberContract, writing(removeMember)),
  route(leaveTeamContract, writing(leaveTeam)),
];
