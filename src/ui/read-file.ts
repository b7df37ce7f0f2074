/** Null when the file has gone or is a folder. Unlike `Blob.text`, `readAsText` heeds a UTF-16 byte order mark. */
export const readWith = (method: "readAsText" | "readAsDataURL", file: Blob) =>
  new Promise<string | null>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : null);
    reader[method](file);
  });
