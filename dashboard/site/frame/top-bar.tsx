import clsx from "clsx";
import { Menu, X } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { buttonClass, IconButton } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { ThemeToggle } from "./theme-toggle";

const FIXED_AFTER_PX = 110;

const LINKS = {
  "/pricing": "Pricing",
  "/about": "About",
  "/all-links": "All Links",
  "/linktree": "Linktree",
  "/linkedin": "LinkedIn",
};

function onScroll(notify: () => void) {
  addEventListener("scroll", notify, { passive: true });
  return () => removeEventListener("scroll", notify);
}

export function TopBar() {
  const isFixed = useSyncExternalStore(onScroll, () => scrollY > FIXED_AFTER_PX);
  const [isOpen, setOpen] = useState(false);
  const linkClass =
    "rounded-control py-2.5 font-medium text-ink-muted transition-colors hover:text-ink aria-[current]:text-ink max-nav:text-base nav:px-2.5 nav:py-1.5";

  return (
    <header className="h-16 shrink-0">
      <div
        className={clsx(
          "inset-x-0 top-0 z-30",
          isFixed ? "fixed animate-appear" : "absolute",
          (isFixed || isOpen) && "border-b bg-canvas",
        )}
      >
        <div className="column flex flex-wrap items-center gap-x-1">
          <a href="/" className="me-auto flex h-16 items-center text-[0.9375rem] nav:me-5">
            <Logo />
          </a>
          <span className="nav:order-last">
            <ThemeToggle />
          </span>
          <IconButton
            icon={isOpen ? X : Menu}
            label="Menu"
            aria-expanded={isOpen}
            className="nav:hidden"
            onClick={() => setOpen(!isOpen)}
          />
          <nav
            aria-label="Main"
            className={clsx(
              "flex grow max-nav:w-full max-nav:flex-col max-nav:pb-5 nav:items-center",
              !isOpen && "max-nav:hidden",
            )}
          >
            {Object.entries(LINKS).map(([href, label]) => (
              <a
                key={href}
                href={href}
                aria-current={location.pathname === href ? "page" : undefined}
                className={linkClass}
              >
                {label}
              </a>
            ))}
            <a href="/admin" className={clsx(linkClass, "nav:ms-auto")}>
              Login
            </a>
            <a href="/admin" className={clsx(buttonClass(), "max-nav:mt-2 nav:mx-1")}>
              Launch AI FrontDesk
            </a>
          </nav>
        </div>
      </div>
    </header>
  );
}
