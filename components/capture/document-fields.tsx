import type { UseFormReturn } from "react-hook-form";
import { TextAreaField, TextField } from "@/components/ui/field";
import { DEFAULT_DOCUMENT_TITLE } from "@/shared/contracts/brain";

export interface DocumentDraft {
  documentTitle: string;
  textContent: string;
}

export const isSameDraft = (draft: DocumentDraft, original?: DocumentDraft) =>
  draft.textContent === original?.textContent && draft.documentTitle === original.documentTitle;

/** A document before it is saved. The text takes whatever height is left. */
export function DocumentFields({
  form,
  isReadOnly,
}: {
  form: UseFormReturn<DocumentDraft>;
  isReadOnly?: boolean;
}) {
  return (
    <>
      <TextField
        label="Title"
        placeholder={DEFAULT_DOCUMENT_TITLE}
        maxLength={300}
        readOnly={isReadOnly}
        {...form.register("documentTitle")}
      />
      <TextAreaField
        label="Text"
        hint="Your agent may tell any of this to any visitor. Take out what is private."
        className="min-h-40 grow"
        readOnly={isReadOnly}
        error={form.formState.errors.textContent?.message}
        {...form.register("textContent", {
          validate: (text) => !!text.trim() || "The document has no text.",
        })}
      />
    </>
  );
}
