/** The key's name in lower case. On a layout without Latin letters, a letter key goes by its place. */
export const keyName = ({ key, code }: KeyboardEvent): string =>
  (code.startsWith("Key") && /^(?!\p{sc=Latn})\p{L}$/u.test(key) ? code.slice(3) : key).toLowerCase();
