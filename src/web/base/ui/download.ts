export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only once the download is confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
