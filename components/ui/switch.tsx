interface Props {
  label: string;
  isOn: boolean;
  disabled?: boolean;
  onChange: (isOn: boolean) => void;
}

export function Switch({ label, isOn, disabled, onChange }: Props) {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onChange(!isOn)}
      className="group inline-flex h-9 shrink-0 items-center gap-2 rounded-control font-medium disabled:opacity-50 aria-disabled:opacity-50"
    >
      <span className="flex w-8 rounded-full bg-line-strong p-0.5 transition-colors group-aria-checked:bg-accent">
        <span className="size-3.5 rounded-full bg-ink transition-transform group-aria-checked:translate-x-3.5 group-aria-checked:bg-on-accent" />
      </span>
      {label}
    </button>
  );
}
