import { createClient } from "@/shared/client/client";
import {
  announcedItem,
  connectFormItem,
  type Connection,
  connectionItem,
  pendingCaptureItem,
  rememberedListsItem,
} from "./storage";

export async function forgetConnection({ serverUrl, token }: Connection, problem?: string) {
  // A refusal of the old token may arrive after a new one has been stored.
  if ((await connectionItem.getValue())?.token !== token) return;
  await connectFormItem.setValue({ address: serverUrl, problem });
  await Promise.all([
    connectionItem.removeValue(),
    announcedItem.removeValue(),
    pendingCaptureItem.removeValue(),
    rememberedListsItem.removeValue(),
  ]);
}

export const onRevoked = (connection: Connection) => () =>
  void forgetConnection(
    connection,
    "This browser was disconnected from your server. Connect it again.",
  );

export const clientFor = (connection: Connection) =>
  createClient({
    baseUrl: connection.serverUrl,
    credentials: connection,
    onSignedOut: onRevoked(connection),
  });
