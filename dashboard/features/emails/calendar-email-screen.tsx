import { Page } from "@/dashboard/shell/page";
import { Templates } from "./templates";

export default function CalendarEmailScreen() {
  return (
    <Page
      title="Calendar Email"
      hint="What visitors are sent about their bookings. Each mail ends with a link back."
    >
      <Templates mode="calendar" />
    </Page>
  );
}
