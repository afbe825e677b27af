// The client's half of the envelope; server/platform/http/envelope.ts is the other.
// crypto-js is discontinued, so this is the only file that imports it.
import AES from "crypto-js/aes.js";
import hmacSha256 from "crypto-js/hmac-sha256.js";

export const encrypt = (json: string, key: string) => AES.encrypt(json, key).toString();

/** `content` is the encrypted body of a POST, or the query string of any other request. */
export const sign = (content: string, timestamp: number, key: string) =>
  hmacSha256(`${content}${timestamp}`, key).toString();
