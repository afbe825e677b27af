import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { keepFocus } from "./ui/keep-focus";

export function mount(app: ReactNode) {
  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no #root.");
  keepFocus();
  createRoot(root).render(<StrictMode>{app}</StrictMode>);
}
