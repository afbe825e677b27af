/** A provider's side of a webhook: it keeps each delivery, so that a test can have them repeated. */
export function createWebhookSender<Item>(toRequest: (url: string, items: Item[]) => RequestInit) {
  const sender = {
    url: "",
    history: [] as Item[],
    /** The status of the answer, or 0 if there was none. */
    post: (items: Item[]) =>
      fetch(sender.url, { method: "POST", ...toRequest(sender.url, items) }).then(
        ({ status }) => status,
        () => 0,
      ),
    deliver(item: Item) {
      sender.history.push(item);
      return sender.post([item]);
    },
  };
  return sender;
}
