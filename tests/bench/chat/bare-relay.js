// The least that a chat server could do: one INSERT, then pass the message on.
import { Pool } from "pg";
import { Server } from "socket.io";

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
await pool.query("create table relayed (id uuid primary key, content text not null)");

const io = new Server(Number(process.env.PORT), { transports: ["websocket"] });
io.on("connection", (socket) => {
  if (socket.handshake.auth.isOwner) void socket.join("owner");
  socket.on("send", async (message) => {
    await pool.query("insert into relayed values ($1, $2)", [message.messageId, message.content]);
    io.to("owner").emit("chatUpdated", message);
  });
});
console.log("ready");
