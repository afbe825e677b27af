export const MOST_PIXELS = 50_000_000;

/** By their opening bytes. SVG is left out, since drawing one can take any amount of work. */
const PICTURE_FORMATS = /^(?:\x89PNG|\xFF\xD8\xFF|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;

export const isPicture = (bytes: Buffer) => PICTURE_FORMATS.test(bytes.toString("latin1", 0, 12));
