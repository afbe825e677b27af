import { Copy } from "lucide-react";
import type { ComponentProps } from "react";
import { Button } from "./button";
import { toast } from "./toasts";

const NOTICE_MS = 3500;

export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast.success("Copied to clipboard!", { duration: NOTICE_MS });
  } catch {
    // A page served over plain HTTP has no clipboard.
    window.prompt("Copy this:", text);
  }
}

export function CopyButton({ text, ...button }: { text: string } & ComponentProps<typeof Button>) {
  return <Button icon={Copy} onClick={() => void copyText(text)} {...button} />;
}
