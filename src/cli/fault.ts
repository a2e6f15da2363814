/** What a program did wrong. */
export type Fault =
  'cannot-start' | 'crashed' | 'hung' | 'line-too-long' | 'bad-move' | 'bad-hello' | 'wrong-game';

/** `message` follows "The program". It may hold the program's own text: pass it through `plainText`. */
export const fault = (code: Fault, message: string) => ({ ok: false, error: { code, message } }) as const;

/** Whether the program cannot play at all. */
export const isFatal = (code: string): boolean => ['cannot-start', 'bad-hello', 'wrong-game'].includes(code);

export const quote = (text: string): string => (text.length > 200 ? `${text.slice(0, 200)}…` : text);
