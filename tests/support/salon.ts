import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import { saveClassContract } from "@/shared/contracts/scheduling/classes";
import { sessionsContract } from "@/shared/contracts/scheduling/desk";
import {
  createEventTypeContract,
  updateEventTypeContract,
} from "@/shared/contracts/scheduling/event-types";
import { saveStaffContract } from "@/shared/contracts/scheduling/staff";
import { FRIDAY, openDiary } from "./diary";
import { newEmail, type TestServer } from "./test-server";

/** An instant on `FRIDAY`, or on another day of March 2027. */
export const at = (clock: string, day = 5) =>
  `2027-03-${String(day).padStart(2, "0")}T${clock}:00.000Z`;

/** The diary of `openDiary`, in which Tom and Priya both give its hour-long Cut. */
export async function openSalon(server: TestServer, scene: Parameters<typeof openDiary>[1] = {}) {
  const diary = await openDiary(server, { ...scene, terms: { title: "Cut", ...scene.terms } });
  const { owner, agentId, eventTypeId } = diary;
  const hire = async (name: string, fields = {}) =>
    (await owner.call(saveStaffContract, { agentId, name, ...fields })).staffId;
  const [tom, priya] = [await hire("Tom"), await hire("Priya")];
  const change = (terms) => owner.call(updateEventTypeContract, { agentId, eventTypeId, ...terms });
  await change({ staffIds: [tom, priya] });

  return {
    ...diary,
    tom,
    priya,
    hire,
    change,
    /** Books someone new each time, unless `request` says who. */
    book: (startTime: string, request = {}, as = owner) =>
      diary.book(startTime, { userId: newEmail(), ...request }, as),
    addService: async (title: string, terms = {}) =>
      (await owner.call(createEventTypeContract, { agentId, title, bufferTime: 0, ...terms }))
        .eventTypeId,
    /** Tom's class of two, on Fridays at 10. */
    saveClass: async (terms = {}) =>
      (
        await owner.call(saveClassContract, {
          agentId,
          title: "Yoga",
          seats: 2,
          meetingDuration: 60,
          staffId: tom,
          weekly: [{ day: "Friday", startTime: "10:00" }],
          ...terms,
        })
      ).eventTypeId,
    readDay: async (query = {}) => {
      const asked = { agentId, eventTypeId, date: FRIDAY, userTimezone: "UTC", days: 1, ...query };
      return (await server.client().call(scheduleContract, asked)).days[0];
    },
    sessions: async (from = at("00:00"), to = at("00:00", 6)) =>
      (await owner.call(sessionsContract, { agentId, from, to })).sessions,
  };
}
