import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";

interface Props {
  title: string;
  back?: { label: string; onClick: () => void };
  /** For a step whose opener stays on the page. */
  takesFocus?: boolean;
  children?: ReactNode;
}

export function Step({ title, back, takesFocus, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and the keyboard's place with it. A composer keeps its
  // focus, and so does the site around a frame.
  useEffect(() => {
    const isLost = document.hasFocus() && document.activeElement === document.body;
    if (takesFocus || isLost) heading.current?.focus();
  }, [title, takesFocus]);

  return (
    <section className="flex flex-col gap-3">
      {back && (
        <Button
          variant="ghost"
          size="small"
          icon={ArrowLeft}
          className="-my-1 -ms-2.5 self-start rtl:*:-scale-x-100"
          onClick={back.onClick}
        >
          {back.label}
        </Button>
      )}
      <h2 ref={heading} tabIndex={-1} className="text-base font-semibold text-balance">
        {title}
      </h2>
      {children}
    </section>
  );
}
