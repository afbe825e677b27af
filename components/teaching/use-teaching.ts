import { useActiveAgent } from "@/components/agents/use-agents";
import { type RefreshOn, useCall } from "@/components/session/queries";
import {
  listChecksContract,
  listTaughtContract,
  listUnansweredContract,
  teachingCountsContract,
} from "@/shared/contracts/teaching";

export const onTeaching =
  (agentId: string): RefreshOn =>
  ({ name, payload }) =>
    name === "teachingUpdated" && payload.agentId === agentId;

/** For `useAction`: the lists hang together, so a change to one refreshes all. */
export const refreshes = [
  listUnansweredContract,
  listTaughtContract,
  listChecksContract,
  teachingCountsContract,
];

export function useTeachingCounts() {
  const { agentId } = useActiveAgent();
  return useCall(teachingCountsContract, { agentId }, onTeaching(agentId)).data;
}

export const visitors = (count: number) => (count === 1 ? "1 visitor" : `${count} visitors`);
