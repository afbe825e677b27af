import { useState } from "react";
import { Avatar } from "@/components/ui/avatar";
import { Button } from "@/components/ui/button";
import type { Agent } from "@/shared/contracts/agents/agents";
import { t } from "@/shared/labels/labels";
import { callAsVisitor } from "../caller";
import { WithOwnHolds } from "../shop/own-holds";
import { Step } from "../step";
import { PlaceInLine } from "../waitlist/place-in-line";
import { leaveWish } from "../wish";
import { BookingFlow } from "./booking-flow";
import { ConfirmHold } from "./confirm-hold";
import { ManageBooking } from "./manage-booking";
import { OwnBookings } from "./own-bookings";

interface Props {
  agent: Agent;
  page: "book" | "reschedule" | "waitlist" | "confirm";
  /** Of the agent, the booking or the place in line. */
  id: string;
}

export default function BookingPage({ agent, page, id }: Props) {
  const { agentId } = agent;
  const call = callAsVisitor(agentId);
  const [showsOwn, setShowsOwn] = useState(false);
  const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? undefined;
  const query = new URLSearchParams(location.search);
  function askInChat(words: string) {
    leaveWish(agentId, words);
    location.assign(`/${agent.username}`);
  }

  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col sm:py-10">
      <div className="flex flex-col bg-surface max-sm:grow sm:rounded-card sm:border">
        <header className="flex items-center gap-3 border-b px-4 py-3 sm:px-5">
          <Avatar isAgent size="large" name={agent.name} image={agent.logo} />
          <h1 className="min-w-0 grow truncate text-base font-semibold">
            <a href={`/${agent.username}`}>{agent.name}</a>
          </h1>
          <Button
            variant="ghost"
            size="small"
            aria-pressed={showsOwn}
            onClick={() => setShowsOwn(!showsOwn)}
          >
            {t("My bookings")}
          </Button>
        </header>
        <div className="p-4 sm:p-5">
          {showsOwn && (
            <Step
              title={t("Your bookings")}
              back={{ label: t("Back"), onClick: () => setShowsOwn(false) }}
            >
              <OwnBookings agentId={agentId} call={call} />
            </Step>
          )}
          {/* Hidden rather than removed, so that a half-filled form is still there afterwards. */}
          <div hidden={showsOwn} className="flex flex-col gap-4">
            {page === "reschedule" ? (
              <ManageBooking bookingKey={{ bookingId: id, manageToken: token }} call={call} />
            ) : (
              <WithOwnHolds agentId={agentId}>
                {page === "waitlist" ? (
                  <PlaceInLine entryKey={{ entryId: id, entryToken: token }} booker={{ call }} />
                ) : page === "confirm" ? (
                  <ConfirmHold hold={{ bookingId: id, manageToken: token }} call={call} />
                ) : (
                  <BookingFlow
                    agentId={agentId}
                    eventTypeId={query.get("event") ?? undefined}
                    staffId={query.get("staff") ?? undefined}
                    startsAtTimetable={query.get("view") === "timetable"}
                    call={call}
                    onAskInChat={askInChat}
                  />
                )}
              </WithOwnHolds>
            )}
          </div>
        </div>
      </div>
    </main>
  );
}
