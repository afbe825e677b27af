import { ConciergeBell } from "lucide-react";

export function LogoMark() {
  return (
    <span className="grid size-7 shrink-0 place-items-center rounded-control bg-accent text-on-accent">
      <ConciergeBell className="size-4" strokeWidth={2.25} />
    </span>
  );
}

export function Logo() {
  return (
    <span className="flex items-center gap-2.5 font-semibold tracking-tight">
      <LogoMark />
      AI FrontDesk
    </span>
  );
}
