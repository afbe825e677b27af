import { ArrowUp } from "lucide-react";
import { type KeyboardEvent, type Ref, useImperativeHandle, useLayoutEffect, useRef } from "react";
import { IconButton } from "@/components/ui/button";
import { t } from "@/shared/labels/labels";

/** Safari ends a composition before the Enter that picked the candidate, and marks that key with this. */
const IME_KEY_CODE = 229;

interface Props {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
  onSend: (content: string) => void;
  ref?: Ref<{ focus: () => void }>;
}

export function Composer({ label, placeholder, value, onChange, onSend, ref }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => ({ focus: () => box.current?.focus() }));

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "auto";
    if (value) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [value]);

  function send() {
    if (value.trim()) onSend(value.trim());
    onChange("");
    box.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE) return;
    // In the inbox, this hands the keyboard back to the thread's own keys.
    if (event.key === "Escape")
      event.currentTarget.closest<HTMLElement>("section[tabindex]")?.focus();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="flex items-end gap-2 rounded-card border border-line-strong bg-canvas p-1.5 outline-accent-ink has-[textarea:focus]:outline-2">
      <textarea
        ref={box}
        rows={1}
        // With no text, "auto" means left to right, even on an Arabic page.
        dir={value ? "auto" : undefined}
        enterKeyHint="send"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
        className="max-h-40 min-w-0 grow resize-none px-2 py-1 text-base leading-6 outline-none placeholder:truncate placeholder:text-ink-muted pointer-fine:text-sm"
      />
      <IconButton
        variant="primary"
        icon={ArrowUp}
        label={t("Send")}
        disabled={!value.trim()}
        onClick={send}
      />
    </div>
  );
}
