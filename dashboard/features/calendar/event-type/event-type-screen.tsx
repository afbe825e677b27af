import { Navigate, useSearchParams } from "react-router";
import { Page } from "@/dashboard/shell/page";
import { MANAGE_CALENDAR_PATH } from "@/shared/booking/paths";
import { WithSettings } from "../with-settings";
import { EventTypeForm } from "./event-type-form";

/** Adds an event type, or with `?event=` edits one. */
export default function EventTypeScreen() {
  const wantedId = useSearchParams()[0].get("event");
  return (
    <WithSettings>
      {({ eventTypes, readyLocations }) => {
        const stored = eventTypes.find(({ eventTypeId }) => eventTypeId === wantedId);
        if (wantedId && !stored) return <Navigate replace to={MANAGE_CALENDAR_PATH} />;
        return (
          <Page
            isNarrow
            title={stored ? "Edit event" : "Add event"}
            hint="Something that visitors can book."
          >
            <EventTypeForm key={wantedId} stored={stored} readyLocations={readyLocations} />
          </Page>
        );
      }}
    </WithSettings>
  );
}
