/** Text as one word of a shell command. */
export const shellWord = (text: string): string =>
  /^[\p{L}\d_.,:=+/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
