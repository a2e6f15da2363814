import { MAX_NAME_LENGTH } from './protocol.ts';

/** A name as it is shown: one line, with nothing invisible. It may come out empty. */
export function cleanName(typed: string): string {
  const visible = typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u3164\ufeff]/gu, '')
    .trim();
  return [...visible].slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** Two players called Mina become "Mina" and "Mina 2". */
export function distinctName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let number = 2; taken.includes(candidate); number++) {
    candidate = `${[...name].slice(0, MAX_NAME_LENGTH - 2).join('')} ${number}`;
  }
  return candidate;
}
