import { Moon, Sun } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/components/ui/button";
import { recall, remember } from "@/dashboard/visitor/storage";

/** The admin keeps its theme under the same key, so one choice holds for both. */
const KEY = "theme";

const storedTheme = () => (recall(KEY) === "light" ? "light" : "dark");

export const applyStoredTheme = () => void (document.documentElement.dataset.theme = storedTheme());

export function ThemeToggle() {
  const [theme, setTheme] = useState(storedTheme);
  const other = theme === "dark" ? "light" : "dark";

  function toggle() {
    document.documentElement.dataset.theme = other;
    remember(KEY, other);
    setTheme(other);
  }
  return (
    <IconButton
      icon={other === "light" ? Sun : Moon}
      label={`Switch to the ${other} theme`}
      onClick={toggle}
    />
  );
}
