/** A file replaces the earlier one of its name, which two that come together must not do to each other. */
export function withNamesApart(files: File[]) {
  const seen = new Map<string, number>();
  return files.map((file) => {
    const name = file.name.normalize();
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    if (count === 1) return file;
    // Not "(2)", which browsers give to downloads, and so may be another file's own name.
    const numbered = name.replace(/(?:\.[^.]*)?$/, (extension) => ` (file ${count})${extension}`);
    return new File([file], numbered, { type: file.type });
  });
}
