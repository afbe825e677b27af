// Vite serves the pages on PORT with hot reloading, and passes calls on to the server behind it.
import concurrently from "concurrently";

const port = Number(process.env.PORT ?? 3000);
const serverPort = String(port + 1);

const { result } = concurrently(
  [
    {
      name: "build",
      command: "vite build --config server/vite.config.ts --watch --emptyOutDir false",
    },
    {
      name: "server",
      command: "node --watch --watch-preserve-output dist/server/frontdesk.js serve",
      env: { PORT: serverPort, PUBLIC_URL: `http://localhost:${port}` },
    },
    {
      name: "dashboard",
      command: `vite --config dashboard/vite.config.ts --port ${port}`,
      env: { DEV_SERVER_PORT: serverPort },
    },
    { name: "extension", command: `wxt --port ${port + 2}` },
  ],
  { killOthersOn: ["failure"], prefixColors: "auto" },
);
result.catch(() => (process.exitCode = 1));
