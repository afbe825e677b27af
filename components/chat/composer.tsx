import { ArrowUp, Paperclip } from "lucide-react";
import { type KeyboardEvent, type Ref, useImperativeHandle, useLayoutEffect, useRef } from "react";
import { IconButton } from "@/components/ui/button";
import { t } from "@/shared/labels/labels";
import { type SendFile, StagedFile, useStagedFile } from "./staged-file";

/** Safari ends a composition before the Enter that picked the candidate, and marks that key with this. */
const IME_KEY_CODE = 229;

interface Props {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
  onSend: (content: string) => void;
  /** Without it, no file can be attached. */
  onSendFile?: SendFile;
  ref?: Ref<{ focus: () => void }>;
}

export function Composer({ label, placeholder, value, onChange, onSend, onSendFile, ref }: Props) {
  const staged = useStagedFile(onSendFile);
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => ({ focus: () => box.current?.focus() }));

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "auto";
    if (value) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [value]);

  function send() {
    // A file cannot wait in the outbox, so its words stay here until it has gone.
    if (staged.file) staged.send(value.trim(), () => onChange(""));
    else {
      if (value.trim()) onSend(value.trim());
      onChange("");
    }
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
    <div className="flex flex-wrap items-end gap-x-1 gap-y-1.5 rounded-card border border-line-strong bg-canvas p-1.5 outline-accent-ink has-[textarea:focus]:outline-2">
      <StagedFile staged={staged} />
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
        className="max-h-40 min-w-0 grow basis-0 resize-none px-2 py-1 text-base leading-6 outline-none placeholder:truncate placeholder:text-ink-muted pointer-fine:text-sm"
      />
      {onSendFile && (
        <>
          <input
            ref={picker}
            hidden
            type="file"
            accept="image/*,application/pdf,audio/*"
            onChange={({ target }) => {
              staged.choose(target.files?.[0]);
              target.value = "";
              box.current?.focus();
            }}
          />
          <IconButton
            icon={Paperclip}
            label={t("Attach a file")}
            onClick={() => picker.current?.click()}
          />
        </>
      )}
      <IconButton
        variant="primary"
        icon={ArrowUp}
        label={t("Send")}
        disabled={!value.trim() && !staged.file}
        isBusy={staged.isSending}
        onClick={send}
      />
    </div>
  );
}
