// Gemini's Files API and an OpenAI-compatible server. A recording's bytes are its speech.
import { refusal, serveStandIn } from "./content-provider";

export const TRANSCRIPTION_KEY = "fake-transcription-key";

export async function transcriptionStandIn() {
  const files = new Map<string, string>();

  const server = await serveStandIn(async (request, { pathname, origin }) => {
    const file = { name: "files/one", uri: `${origin}/v1beta/files/one` };
    if (pathname === "/session") {
      files.set(file.uri, await request.text());
      return Response.json({ file: { ...file, state: "PROCESSING" } });
    }
    const key = request.headers.get("x-goog-api-key") ?? request.headers.get("authorization");
    if (!key?.endsWith(TRANSCRIPTION_KEY)) return refusal(401, "Bad key");

    if (pathname === "/v1/audio/transcriptions") {
      const recording = (await request.formData()).get("file");
      const text = recording instanceof File ? await recording.text() : "";
      return text === "noise" ? refusal(400, "Invalid file format.") : Response.json({ text });
    }
    if (pathname === "/upload/v1beta/files")
      return Response.json({}, { headers: { "x-goog-upload-url": `${origin}/session` } });
    if (request.method === "DELETE") return Response.json({ deleted: files.delete(file.uri) });
    if (request.method === "GET") return Response.json({ ...file, state: "ACTIVE" });

    const text = (await request.text()).includes(file.uri) ? files.get(file.uri) : undefined;
    const finishReason = text === "endless" ? "MAX_TOKENS" : "STOP";
    return Response.json({ candidates: [{ finishReason, content: { parts: [{ text }] } }] });
  });
  return { ...server, files };
}
