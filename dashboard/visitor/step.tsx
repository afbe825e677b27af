import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";

interface Props {
  title: string;
  back?: { label: string; onClick: () => void };
  children?: ReactNode;
}

export function Step({ title, back, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and the keyboard's place with it. A composer keeps its focus.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, [title]);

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
      <h2 ref={heading} tabIndex={-1} className="text-base font-semibold text-balance outline-none">
        {title}
      </h2>
      {children}
    </section>
  );
}
