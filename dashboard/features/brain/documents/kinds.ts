import { Clapperboard, FileText, Globe, type LucideIcon, Sheet, Type } from "lucide-react";
import type { ListedKind } from "@/shared/contracts/brain";

export const KINDS: Record<ListedKind, { label: string; plural: string; icon: LucideIcon }> = {
  page: { label: "Web page", plural: "Pages", icon: Globe },
  file: { label: "File", plural: "Files", icon: FileText },
  sheet: { label: "Google Sheet", plural: "Sheets", icon: Sheet },
  video: { label: "Recording", plural: "Recordings", icon: Clapperboard },
  text: { label: "Text", plural: "Text", icon: Type },
};

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

export const shortAddress = (url: string) => url.replace(/^https?:\/\/|#:~:.*|\/$/g, "");
