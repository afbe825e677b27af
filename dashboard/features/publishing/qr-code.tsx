import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { toDataURL } from "qrcode";
import { buttonClass } from "@/components/ui/button";
import { Failure } from "@/components/ui/states";

/** Large enough to print on a poster. */
const PIXELS = 1200;

export function QrCode({ link, fileName }: { link: string; fileName: string }) {
  const { data: picture, error } = useQuery({
    queryKey: ["qr-code", link],
    queryFn: () => toDataURL(link, { width: PIXELS }),
  });
  return (
    <div className="flex flex-col items-center gap-3 rounded-card border bg-surface p-5">
      <div className="size-48 overflow-hidden rounded-control bg-raised">
        {picture && <img src={picture} alt={`QR code of ${link}`} />}
      </div>
      <Failure error={error} />
      <a href={picture} download={fileName} className={buttonClass({ size: "small" })}>
        <Download className="size-4" />
        Download QR code
      </a>
    </div>
  );
}
