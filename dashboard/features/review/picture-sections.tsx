// The parts of a review that only a scan or a photo has.
import { TextAreaField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import type { ReviewedPicture } from "@/shared/contracts/review";
import { replaces } from "./detail-sections";
import { FoundRow, Rows } from "./found-row";
import type { ReviewForm } from "./values";

export function PictureText({
  form,
  picture: { images },
  replaced,
}: {
  form: ReviewForm;
  picture: ReviewedPicture;
  replaced?: string;
}) {
  return (
    <Section
      title="The rest of the text"
      hint="Tick it to add it to the brain, and visitors may be told any of it. The lines above are left out of it, so type here what you want told but not sold."
    >
      <Rows>
        <FoundRow
          label="the rest of the text"
          tick={form.checkbox("takesPictureText")}
          note={
            replaces(replaced) || "Check it against the picture below, and its amounts most of all."
          }
        >
          <TextAreaField label="Text" rows={8} {...form.field("pictureText")} />
        </FoundRow>
      </Rows>
      {images.map((image, at) => (
        <img
          key={at}
          src={image}
          alt={`What was read, ${at + 1} of ${images.length}`}
          className="w-full max-w-xl rounded-card border"
        />
      ))}
    </Section>
  );
}
