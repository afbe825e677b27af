import { useAtom } from "jotai";
import { atomWithStorage } from "jotai/utils";
import { Moon, Sun } from "lucide-react";
import { useLayoutEffect } from "react";
import { MenuItem } from "./menu";

const themeAtom = atomWithStorage<"dark" | "light">("theme", "dark", undefined, {
  getOnInit: true,
});

/** Keeps the page in the chosen theme, which every tab shares. */
export function useTheme() {
  const [theme] = useAtom(themeAtom);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}

export function ThemeMenuItem() {
  const [theme, setTheme] = useAtom(themeAtom);
  const isDark = theme === "dark";
  return (
    <MenuItem icon={isDark ? Sun : Moon} onSelect={() => setTheme(isDark ? "light" : "dark")}>
      {isDark ? "Light theme" : "Dark theme"}
    </MenuItem>
  );
}
