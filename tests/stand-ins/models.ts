import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** What a model does next, within one response. */
export type Step =
  | string
  | { tool: string; input?: object }
  | { waitFor: Promise<unknown> }
  | { status: number }
  | { end: "blocked" | "cut" | "unfinished" };

export const STAND_IN_KEY = "not-a-real-key";
export const STAND_IN_MODEL = "stand-in-chat";
export const TOKENS = { input: 120, output: 30 };
const SIGNATURE = "stand-in-signature";

interface Wire {
  text: (text: string) => object;
  tool: (name: string, input: object) => object;
  end: (reason: "stop" | "tools" | "blocked") => (object | string)[];
}

const candidate = (parts: object[], more = {}) => ({
  candidates: [{ content: { role: "model", parts }, ...more }],
});
const GEMINI: Wire = {
  text: (text) => candidate([{ text }]),
  tool: (name, args) => candidate([{ functionCall: { name, args }, thoughtSignature: SIGNATURE }]),
  end: (reason) => [
    {
      ...candidate([], { finishReason: reason === "blocked" ? "SAFETY" : "STOP" }),
      usageMetadata: { promptTokenCount: TOKENS.input, candidatesTokenCount: TOKENS.output },
    },
  ],
};

const choice = (delta: object, finish_reason: string | null = null) => ({
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason }],
});
const OPENAI: Wire = {
  text: (content) => choice({ content }),
  tool: (name, input) =>
    choice({
      tool_calls: [
        {
          index: 0,
          id: "call_1",
          type: "function",
          function: { name, arguments: JSON.stringify(input) },
        },
      ],
    }),
  end: (reason) => [
    choice({}, { stop: "stop", tools: "tool_calls", blocked: "content_filter" }[reason]),
    { choices: [], usage: { prompt_tokens: TOKENS.input, completion_tokens: TOKENS.output } },
    "[DONE]",
  ],
};

const sendJson = (response: ServerResponse, body: object, status = 200) =>
  void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));

const refuse = (response: ServerResponse, code: number) =>
  sendJson(
    response,
    { error: { code, message: "The stand-in refuses.", status: "REFUSED" } },
    code,
  );

async function play(response: ServerResponse, wire: Wire, steps: Step[]) {
  function send(event: object | string) {
    if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
    const data = typeof event === "string" ? event : JSON.stringify(event);
    return new Promise((sent) => response.write(`data: ${data}\n\n`, sent));
  }

  let reason: Parameters<Wire["end"]>[0] = "stop";
  for (const step of steps) {
    if (typeof step === "string") await send(wire.text(step));
    else if ("waitFor" in step) await step.waitFor;
    else if ("status" in step) return refuse(response, step.status);
    else if ("tool" in step) {
      await send(wire.tool(step.tool, step.input ?? {}));
      reason = "tools";
    } else if (step.end === "blocked") reason = "blocked";
    else if (step.end === "cut") return void response.destroy();
    else return void response.end();
  }
  for (const event of wire.end(reason)) await send(event);
  response.end();
}

/** Gemini and an OpenAI-compatible server on one port. Each response plays the next of `script`. */
export async function startModels() {
  const state = {
    script: [] as Step[][],
    requests: [] as { url: string; headers: IncomingHttpHeaders; body: string }[],
    /** Null makes embedding fail. */
    vectorOf: null as ((text: string) => number[]) | null,
  };

  function embed(response: ServerResponse, url: string, body: string) {
    const { content, input } = JSON.parse(body);
    const values = state.vectorOf?.(content?.parts[0].text ?? input[0]);
    if (!values) return refuse(response, 503);
    const isGemini = url.endsWith(":embedContent");
    return sendJson(
      response,
      isGemini ? { embedding: { values } } : { data: [{ embedding: values }] },
    );
  }

  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const { url = "", headers } = request;
      const isGemini = url.startsWith("/v1beta/");
      if (isGemini && headers["x-goog-api-key"] !== STAND_IN_KEY) return refuse(response, 403);
      if (url === "/v1/models")
        return sendJson(response, { data: [{ id: STAND_IN_MODEL }, { id: "stand-in-embed" }] });
      if (/(:embedContent|\/v1\/embeddings)$/.test(url)) return embed(response, url, body);
      if (!/(:streamGenerateContent\?alt=sse|\/v1\/chat\/completions)$/.test(url))
        return refuse(response, 404);

      state.requests.push({ url, headers, body });
      // As Gemini does, when a replayed tool call lacks its signature.
      if (body.includes('"functionCall":') && !body.includes(SIGNATURE))
        return refuse(response, 400);
      return play(response, isGemini ? GEMINI : OPENAI, state.script.shift() ?? [{ status: 500 }]);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    state,
    settings: {
      GEMINI_API_KEY: STAND_IN_KEY,
      GEMINI_BASE_URL: `${url}/v1beta`,
      OPENAI_BASE_URL: `${url}/v1`,
    },
    /** Replaces the script, and forgets the requests so far. */
    will(...script: Step[][]) {
      Object.assign(state, { script, requests: [] });
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A step at which the model stalls, until the test lets it go on. */
export function pause() {
  let resume = () => {};
  const waitFor = new Promise<void>((resolve) => (resume = resolve));
  return { waitFor, resume };
}
