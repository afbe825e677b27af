import { useRotation } from "./use-rotation";

const MODELS = [
  "Gemini",
  "OpenAI",
  "Llama",
  "Mistral",
  "DeepSeek",
  "Qwen",
  "Ollama",
  "Gemma",
  "vLLM",
  "Phi",
];
const SHOWN = 8;
const SWAP_MS = 3000;

/** Each swap gives the next place to the name that has waited longest. */
function shownAfter(swaps: number) {
  return Array.from({ length: SHOWN }, (_, place) => {
    const timesSwapped = Math.ceil((swaps - place) / SHOWN);
    return MODELS[(place + timesSwapped * SHOWN) % MODELS.length];
  });
}

export function Models() {
  const swaps = useRotation(SWAP_MS);
  return (
    <section className="border-y bg-surface">
      <div className="column py-8">
        <h2 className="text-center text-ink-muted">
          Runs on Gemini, on any model with an OpenAI-compatible API, or on none at all
        </h2>
        <ul className="mt-5 grid grid-cols-4 gap-y-3 text-center font-semibold tracking-tight sm:text-xl lg:grid-cols-8">
          {shownAfter(swaps).map((name) => (
            <li key={name} className="animate-appear">
              {name}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
