const BYTE_ORDER_MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

function decodeAs(encoding: string | undefined, bytes: Buffer, fatal = false) {
  if (!encoding) return undefined;
  try {
    // Streaming avoids a shortcut in some Node versions that reads windows-1252 as Latin-1.
    return new TextDecoder(encoding, { fatal }).decode(bytes, { stream: true });
  } catch {
    return undefined;
  }
}

/** Goes by the byte order mark, the header, then the markup; else UTF-8 if it fits, as browsers do. */
export function decodeText(bytes: Buffer, contentType: string) {
  const opening = bytes.toString("hex", 0, 3);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => opening.startsWith(mark))?.[1];
  const inHeader = /charset=["']?([\w-]+)/i.exec(contentType)?.[1];
  const inMarkup = /<(?:meta[^>]+charset|\?xml[^>]+encoding)=["']?(?!utf-16)([\w-]+)/i.exec(
    bytes.toString("latin1", 0, 4096),
  )?.[1];
  return (
    decodeAs(marked, bytes) ??
    decodeAs(inHeader, bytes) ??
    decodeAs(inMarkup, bytes) ??
    decodeAs("utf-8", bytes, true) ??
    decodeAs("windows-1252", bytes) ??
    ""
  );
}
