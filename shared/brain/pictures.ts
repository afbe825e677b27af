// A scan or a photo is refused as a document, since what is read from it must be checked first.
import { AppError } from "@/shared/contracts/errors";

const CODE = "file_is_picture";

export const isAPicture = (what: string) =>
  new AppError(400, CODE, `${what} An admin can have it read as a picture, and check the result.`);

/** `review/readPicture` takes the same file. */
export const isAboutPicture = (error: unknown) =>
  error instanceof Error && "code" in error && error.code === CODE;
