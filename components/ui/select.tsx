import clsx from "clsx";
import type { ComponentProps } from "react";
import { controlClass, Field } from "./field";

interface SelectProps extends ComponentProps<"select"> {
  options: readonly { value: string; label: string }[];
}

/** The browser's own, which phones show best and which needs no script. */
export function Select({ options, className, ...select }: SelectProps) {
  return (
    <select {...select} className={clsx(controlClass, "h-9 truncate", className)}>
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField({
  label,
  hint,
  error,
  className,
  ...select
}: SelectProps & Omit<ComponentProps<typeof Field>, "children">) {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => <Select {...control} {...select} />}
    </Field>
  );
}
