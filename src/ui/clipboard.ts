/** Spreadsheets copy a picture of the cells beside their text. A copied file has only its name for text. */
export function pastedPicture({ clipboardData }: ClipboardEvent): File | undefined {
  return /\t|\n./.test(clipboardData?.getData("text/plain") ?? "") ? undefined : clipboardData?.files[0];
}
