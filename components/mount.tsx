import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";

export function mount(app: ReactNode) {
  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no #root.");
  createRoot(root).render(<StrictMode>{app}</StrictMode>);
}
