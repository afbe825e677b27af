import { expect, test } from "vitest";
import { loadConfig } from "./config";

test("with no settings it serves this computer only", () => {
  expect(loadConfig({ SMTP_URL: " " })).toMatchObject({
    HOST: "127.0.0.1",
    PUBLIC_URL: "http://localhost:3000",
    isLocal: true,
  });
});

test.each([
  ["PORT", "http"],
  ["PUBLIC_URL", "desk.example"],
  ["PUBLIC_URL", "https://desk.example/chat"],
  ["DATABASE_URL", "mysql://db.example/desk"],
  ["SECRET_KEY", "short"],
  ["TRUST_PROXY", "true"],
  ["LIMIT_DOCUMENT_MB", "-1"],
])("%s=%s stops the start with its name", (name, value) => {
  expect(() => loadConfig({ [name]: value })).toThrow(`Bad setting ${name}:`);
});
