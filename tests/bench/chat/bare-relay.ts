// The least that a chat server could do: one INSERT, then pass the message on.
import { Pool } from "pg";
import { Server } from "socket.io";
import { startPglite } from "@/server/platform/database/start-pglite";

const { DATABASE_URL: connectionString, DATA_DIR: folder = "", PORT } = process.env;
const db = connectionString ? new Pool({ connectionString }) : await startPglite(folder);
await db.query("create table relayed (id uuid primary key, content text not null)");

const io = new Server(Number(PORT), { transports: ["websocket"] });
io.on("connection", (socket) => {
  if (socket.handshake.auth.isOwner) void socket.join("owner");
  socket.on("send", async (message) => {
    await db.query("insert into relayed values ($1, $2)", [message.messageId, message.content]);
    io.to("owner").emit("chatUpdated", message);
  });
});
console.log("ready");
