import { useState } from "react";
import { Loaded } from "@/components/session/loaded";
import { useAction, useCall } from "@/components/session/queries";
import { Section } from "@/components/ui/section";
import { toastFailure } from "@/components/ui/toasts";
import { Panel } from "@/dashboard/shell/page";
import {
  type Choices,
  notificationChoicesContract,
  type NotificationType,
  saveNotificationChoicesContract,
} from "@/shared/contracts/notifications/notifications";
import { NotificationsPage } from "./notifications-page";
import { ThisDevice } from "./this-device";

const CHANNELS = [
  { channel: "desktop", name: "Desktop" },
  { channel: "phone", name: "Phone" },
  { channel: "mail", name: "Mail" },
] as const;

const TOPICS: Record<NotificationType, string> = {
  chat: "New chats, leads and requests for a person",
  message: "Messages in a chat that a person holds",
  booking: "Bookings made, moved or cancelled",
  commerce: "New orders",
  product: "A product sells out",
  payment: "Refunds and payment problems",
  income: "Payouts",
  calendar: "A calendar stops working",
  invite: "Invitations to a team",
  brain: "A source fails to sync",
  model: "A language model fails",
  check: "A check stops passing",
  price: "A price changes on your site",
  plan: "Your plan, trial and credits",
  support: "Support messages",
  webhook: "A webhook needs checking",
};

export default function SettingsScreen() {
  const choices = useCall(notificationChoicesContract, {});
  return (
    <NotificationsPage>
      <ThisDevice />
      <Section
        title="What reaches you"
        hint="These choices are yours alone. A mail is sent only if it is still unread after two minutes."
      >
        <Panel>
          <Loaded query={choices} what="your choices">
            {(saved) => <ChoiceTable saved={saved} />}
          </Loaded>
        </Panel>
      </Section>
    </NotificationsPage>
  );
}

function ChoiceTable({ saved }: { saved: Choices }) {
  const [changes, setChanges] = useState<Partial<Choices>>({});
  const choices = { ...saved, ...changes };
  const save = useAction(saveNotificationChoicesContract, {
    refreshes: [notificationChoicesContract],
    onError(error) {
      setChanges({});
      toastFailure("Failed to save your choice")(error);
    },
  });

  function choose(channel: keyof Choices, type: NotificationType, isOn: boolean) {
    const others = choices[channel].filter((each) => each !== type);
    const change = { [channel]: isOn ? [...others, type] : others };
    setChanges({ ...changes, ...change });
    save.mutate(change);
  }

  return (
    <table>
      <thead className="text-xs text-ink-muted">
        <tr>
          <th className="px-3 py-2 text-left font-medium">About</th>
          {CHANNELS.map(({ name }) => (
            <th key={name} className="w-14 font-medium sm:w-20">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(TOPICS) as NotificationType[]).map((type) => (
          <tr key={type} className="border-t">
            <th scope="row" className="px-3 py-2 text-left font-normal">
              {TOPICS[type]}
            </th>
            {CHANNELS.map(({ channel, name }) => (
              <td key={channel}>
                <label className="grid h-10 cursor-pointer place-items-center">
                  <input
                    type="checkbox"
                    aria-label={`${TOPICS[type]}: ${name}`}
                    className="size-4 accent-accent"
                    checked={choices[channel].includes(type)}
                    onChange={({ target }) => choose(channel, type, target.checked)}
                  />
                </label>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
