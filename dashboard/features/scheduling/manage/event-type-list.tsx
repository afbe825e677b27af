import { CalendarPlus, Link2, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { useActiveAgent } from "@/components/agents/use-agents";
import { useAction } from "@/components/session/queries";
import { useIsAdmin, useSession } from "@/components/session/session";
import { IconButton } from "@/components/ui/button";
import { copyText } from "@/components/ui/copy";
import { ConfirmDialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/states";
import { Panel } from "@/dashboard/shell/page";
import type { CalendarSettings } from "@/shared/contracts/scheduling/diary";
import { deleteEventTypeContract, type EventType } from "@/shared/contracts/scheduling/event-types";
import { formatMoney } from "@/shared/money/money";
import { bookingPagePath, EVENT_TYPE_PATH } from "@/shared/paths/scheduling";
import { PAYMENT_SETUP_PATH } from "@/shared/paths/selling";
import { LOCATION_NAMES } from "@/shared/scheduling/words";
import { refreshes } from "../use-calendar-settings";

const summarise = ({ meetingDuration, price, locations, seats, weekly }: EventType) =>
  [
    ...(weekly
      ? [
          `Class of ${seats}`,
          weekly.map(({ day, startTime }) => `${day.slice(0, 3)} ${startTime}`).join(", "),
        ]
      : []),
    `${meetingDuration} min`,
    price ? formatMoney(price) : "Free",
    locations.map((each) => LOCATION_NAMES[each]).join(", "),
  ].join(" · ");

export function EventTypeList({
  eventTypes,
  unpayableEventTypeIds,
}: Pick<CalendarSettings, "eventTypes" | "unpayableEventTypeIds">) {
  const { agentId } = useActiveAgent();
  const { publicUrl } = useSession().profile;
  const isAdmin = useIsAdmin();
  const navigate = useNavigate();
  const [doomed, setDoomed] = useState<EventType>();
  const remove = useAction(deleteEventTypeContract, {
    refreshes,
    onSuccess: () => setDoomed(undefined),
  });

  if (eventTypes.length === 0) {
    return (
      <Panel>
        <EmptyState
          icon={CalendarPlus}
          title="Nothing to book yet"
          hint="Add an event, such as an intro call. Visitors can then book it in the chat, or from its own link."
        />
      </Panel>
    );
  }
  return (
    <Panel>
      <ul aria-label="Event types" className="divide-y">
        {eventTypes.map((eventType) => {
          const { eventTypeId, title } = eventType;
          const link = publicUrl + bookingPagePath(agentId, eventTypeId);
          return (
            <li key={eventTypeId} className="flex items-center gap-1 px-4 py-3">
              <div className="min-w-0 grow *:truncate">
                <a
                  href={link}
                  target="_blank"
                  rel="noreferrer"
                  className="block font-medium hover:underline"
                >
                  {title}
                </a>
                <p className="text-[0.8125rem] text-ink-muted">{summarise(eventType)}</p>
                {unpayableEventTypeIds.includes(eventTypeId) && (
                  <p className="text-[0.8125rem] whitespace-normal! text-warning">
                    Visitors cannot book it, since they have no way to pay this price.{" "}
                    <Link to={PAYMENT_SETUP_PATH} className="underline">
                      Set up payments
                    </Link>
                  </p>
                )}
              </div>
              <IconButton
                icon={Link2}
                label={`Copy the link to ${title}`}
                onClick={() => void copyText(link)}
              />
              {isAdmin && (
                <>
                  <IconButton
                    icon={Pencil}
                    label={`Edit ${title}`}
                    onClick={() => void navigate(`${EVENT_TYPE_PATH}?event=${eventTypeId}`)}
                  />
                  <IconButton
                    icon={Trash2}
                    label={`Delete ${title}`}
                    onClick={() => setDoomed(eventType)}
                  />
                </>
              )}
            </li>
          );
        })}
      </ul>
      {doomed && (
        <ConfirmDialog
          title={`Delete ${doomed.title}?`}
          description="Nobody can book it any more. The meetings that are already booked stay."
          confirmLabel="Delete"
          isBusy={remove.isPending}
          failure={{ title: "Failed to delete the event", error: remove.error }}
          onClose={() => setDoomed(undefined)}
          onConfirm={() => remove.mutate({ agentId, eventTypeId: doomed.eventTypeId })}
        />
      )}
    </Panel>
  );
}
