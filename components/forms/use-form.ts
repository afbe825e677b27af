import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ChangeEvent, useEffectEvent, useId, useLayoutEffect, useState } from "react";
import {
  type DefaultValues,
  type FieldValues,
  get,
  type Path,
  type PathValue,
  useForm as useHookForm,
  useWatch,
} from "react-hook-form";
import { refetchCalls } from "@/components/session/queries";
import { useClient } from "@/components/session/session";
import { toast } from "@/components/ui/toasts";
import type { Client } from "@/shared/client/client";
import type { Endpoint } from "@/shared/contracts/endpoint";
import { findFaults } from "./faults";

interface Options<Values, Result> {
  /** What the form starts from. When it changes, the fields that were not edited follow it. */
  stored: Values;
  /** Sending only the `changes` lets a teammate's change to another field stand. */
  save: (by: { call: Client["call"]; values: Values; changes: Partial<Values> }) => Promise<Result>;
  /** The calls whose results saving changes. */
  refreshes?: Endpoint[];
  savedMessage?: string;
  onSaved?: (result: Result, values: Values) => unknown;
}

export type FormOf<Values extends FieldValues> = ReturnType<typeof useForm<Values, unknown>>;

const trim = (value: unknown) => (typeof value === "string" ? value.trim() : value);
const asText = (value: unknown) => JSON.stringify(value, (_name, part) => trim(part));

const trimmed = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, trim(value)])) as Values;

const changedSince = <Values extends FieldValues>(before: FieldValues, values: Values) =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) => asText(value) !== asText(before[name])),
  ) as Partial<Values>;

/**
 * The state of every admin form: show it with `Form`, `SettingsForm` or `FormDialog`. Name a field
 * as its call does, and the server's refusal of it appears beside it. `save` can refuse one too, by
 * throwing an `InvalidField`.
 */
export function useForm<Values extends FieldValues, Result>(options: Options<Values, Result>) {
  const { stored, refreshes = [], savedMessage } = options;
  const id = useId();
  const { call } = useClient();
  const queryClient = useQueryClient();
  const { control, formState, getValues, setValue, setError, clearErrors, reset } =
    useHookForm<Values>({ defaultValues: stored as DefaultValues<Values> });
  const values = useWatch({ control }) as Values;
  const { errors, defaultValues = stored } = formState;
  const changes = changedSince(defaultValues, values);
  const [error, setFailure] = useState<Error>();

  const saving = useMutation({
    mutationFn: (sent: Values) =>
      options.save({ call, values: trimmed(sent), changes: trimmed(changes) }),
    async onSuccess(result, sent) {
      await refetchCalls(queryClient, refreshes);
      if (savedMessage) toast.success(savedMessage);
      await options.onSaved?.(result, sent);
    },
    onError(thrown) {
      const faults = findFaults(thrown, id);
      for (const { input, fault } of faults)
        setError(input.name as Path<Values>, { message: fault.message });
      // In a long form, the field at fault may be far out of sight.
      faults[0]?.input.focus();
      if (faults[0]?.fault !== thrown) setFailure(thrown);
    },
  });

  const keepOnlyEditsSince = useEffectEvent((before: FieldValues = defaultValues) => {
    const edits = changedSince(before, getValues());
    reset(stored, { keepErrors: true });
    reset({ ...stored, ...edits }, { keepErrors: true, keepDefaultValues: true });
  });
  const storedText = asText(stored);
  const saved = saving.isSuccess ? saving.variables : undefined;
  useLayoutEffect(() => keepOnlyEditsSince(), [storedText]);
  useLayoutEffect(() => saved && keepOnlyEditsSince(saved), [saved]);

  function change(name: string, value: unknown) {
    setValue(name as Path<Values>, value as PathValue<Values, Path<Values>>);
    clearErrors(name as Path<Values>);
  }
  function forgetFailure() {
    clearErrors();
    setFailure(undefined);
  }
  const named = (name: string) => ({
    name,
    error: get(errors, `${name}.message`) as string | undefined,
  });

  return {
    id,
    values,
    isEdited: Object.keys(changes).length > 0,
    isSaving: saving.isPending,
    /** What `save` returned, once it has. */
    result: saving.data,
    /** A failure that is not one field's. */
    error,
    /** The props of a text field or a select. `sentAs` is the call's name for it, if that differs. */
    field: (name: Path<Values>, sentAs: string = name) => ({
      ...named(sentAs),
      value: (get(values, name) ?? "") as string,
      onChange: ({ target }: { target: { value: string } }) => {
        change(name, target.value);
        clearErrors(sentAs as Path<Values>);
      },
    }),
    /** Its value is NaN while its text is no number. */
    number: (name: Path<Values>) => ({
      ...named(name),
      type: "number",
      value: Number.isNaN(get(values, name)) ? "" : (get(values, name) as number),
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change(name, target.valueAsNumber),
    }),
    checkbox: (name: Path<Values>) => ({
      checked: !!get(values, name),
      onChange: ({ target }: { target: { checked: boolean } }) => change(name, target.checked),
    }),
    set: (changed: Partial<Values>) => {
      for (const [name, value] of Object.entries(changed)) change(name, value);
    },
    /** A second button can pass values of its own, for this once. */
    submit: (once?: Partial<Values>) => {
      if (saving.isPending) return;
      forgetFailure();
      saving.mutate({ ...getValues(), ...once });
    },
    discard: () => {
      forgetFailure();
      reset();
    },
  };
}
