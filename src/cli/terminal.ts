/** Other people's text, with whatever a terminal would obey spelled out instead. */
export const plainText = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const printLines = (lines: readonly string[]): void => console.log(lines.map(plainText).join('\n'));

export const printJson = (value: object): void => console.log(JSON.stringify(value));
