import { atom, type WritableAtom } from 'nanostores';
import { localKeys, onChangeElsewhere, readLocal, writeLocal } from './local-storage.ts';
import { salvage } from './salvage.ts';
import { setAside } from './set-aside.ts';

/** Any zod schema is one. The first page makes its own, to load without zod. */
export interface Validator<Value> {
  safeParse(input: unknown): { success: true; data: Value } | { success: false };
}

export const accepting = <Value>(test: (input: unknown) => input is Value): Validator<Value> => ({
  safeParse: (data) => (test(data) ? { success: true, data } : { success: false }),
});

/** For a reader that throws at what it cannot read. */
export const readingWith = <Value>(read: (input: unknown) => Value): Validator<Value> => ({
  safeParse: (input) => ({ success: true, data: read(input) }),
});

export const oneOf = <const Value>(values: readonly Value[]): Validator<Value> =>
  accepting((input): input is Value => values.includes(input as Value));

export const isText = accepting((input): input is string => typeof input === 'string');
export const isNumber = accepting((input): input is number => typeof input === 'number');

interface StoreSpec<Value> {
  readonly key: string;
  /** Raise it when the shape changes. The `schema` must then read the earlier shapes too. */
  readonly version: number;
  readonly schema: Validator<Value>;
  readonly initial: NoInfer<Value>;
}

export interface Store<Value> extends WritableAtom<Value> {
  update(change: (value: Value) => Value): void;
  clear(): void;
}

function readEnvelope(key: string): { version: number; data: unknown } | null {
  try {
    const envelope = JSON.parse(readLocal(key) ?? 'null');
    return typeof envelope?.version === 'number' ? envelope : null;
  } catch {
    return null;
  }
}

/** What is stored under a key, unchecked. */
export const peek = (key: string): unknown => readEnvelope(`parlour:${key}`)?.data;

export const storedKeys = (prefix: string): string[] =>
  localKeys(`parlour:${prefix}`).map((key) => key.slice('parlour:'.length));

/** Keeps a copy of what is stored under a key, some of which cannot be read. */
export function keepUnreadable(key: string): void {
  const text = readLocal(`parlour:${key}`);
  if (text !== null) setAside(key, text);
}

/** Removes what an earlier release stored under a key that no store has any more. */
export const forget = (key: string): void => writeLocal(`parlour:${key}`, null);

/**
 * A value kept on this device, as `{ version, data }` under `parlour:KEY`. It never throws: of unreadable
 * data it keeps what it can and sets a copy aside, and data from a later version is left as it is. Other tabs' changes show here.
 */
export function defineStore<Value>(spec: StoreSpec<Value>): Store<Value> {
  const key = `parlour:${spec.key}`;
  let isFromLaterVersion = false;

  const write = (data: Value) => writeLocal(key, JSON.stringify({ version: spec.version, data }));

  const parse = (data: unknown) => {
    try {
      return spec.schema.safeParse(data);
    } catch {
      return { success: false } as const;
    }
  };

  const load = (): Value => {
    const stored = readEnvelope(key);
    isFromLaterVersion = stored !== null && stored.version > spec.version;
    if (isFromLaterVersion || readLocal(key) === null) return spec.initial;
    const whole = stored && parse(stored.data);
    if (whole?.success) return whole.data;
    keepUnreadable(spec.key);
    const kept = salvage(stored?.data, spec.initial, (data) => parse(data).success);
    const rest = parse(kept);
    // Otherwise a copy that the player has discarded would be made again.
    if (rest.success) write(rest.data);
    else writeLocal(key, null);
    return rest.success ? rest.data : spec.initial;
  };

  const store = atom(load());
  const setInMemory = store.set;
  onChangeElsewhere((changed) => {
    if (changed === key || changed === null) setInMemory(load());
  });

  const set = (data: Value): void => {
    if (!isFromLaterVersion) write(data);
    setInMemory(data);
  };
  return Object.assign(store, {
    set,
    update: (change: (value: Value) => Value) => set(change(store.get())),
    clear() {
      if (!isFromLaterVersion) writeLocal(key, null);
      setInMemory(spec.initial);
    },
  });
}
