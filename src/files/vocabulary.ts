import { z } from 'zod';

/** Letter case, spaces, hyphens, full stops and Unicode composition make no difference to a name. */
export const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._\u200b-]+/g, '');

/** Ids, and the ways in which people write them. */
export interface Vocabulary<Id extends string = string> {
  /** The id that this text can only mean, or the text itself. */
  resolve(text: string): string;
  /** Accepts ids alone; its messages explain what `resolve` could not. */
  readonly schema: z.ZodType<Id>;
}

export function vocabulary<const Id extends string>(
  noun: string,
  ids: readonly Id[],
  namesOf: (id: Id) => readonly string[] = () => [],
): Vocabulary<Id> {
  const candidates = (text: string): Id[] => {
    const wanted = fold(text);
    const whole = ids.filter((id) => [id, ...namesOf(id)].some((name) => fold(name) === wanted));
    if (whole.length > 0) return whole;
    return ids.filter((id) => namesOf(id).some((name) => name.split(' ').map(fold).includes(wanted)));
  };
  const explain = (input: unknown): string => {
    if (typeof input !== 'string') return `expected a ${noun}, one of ${ids.join(', ')}`;
    const quoted = JSON.stringify(input.slice(0, 40));
    const found = candidates(input).map((id) => `${id} (${namesOf(id)[0] ?? id})`);
    return found.length > 1
      ? `${quoted} could be ${found.join(' or ')}; write one of them`
      : `${quoted} is not a ${noun}; use one of ${ids.join(', ')}`;
  };
  return {
    resolve(text) {
      const [only, other] = candidates(text);
      return only !== undefined && other === undefined ? only : text;
    },
    schema: z.enum(ids, { error: (issue) => explain(issue.input) }),
  };
}
