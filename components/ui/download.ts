function download(fileName: string, text: string, type: string) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

export const downloadCsv = ({ fileName, csv }: { fileName: string; csv: string }) =>
  download(fileName, csv, "text/csv");

export const downloadJson = (fileName: string, value: unknown) =>
  download(fileName, JSON.stringify(value, null, 2), "application/json");
