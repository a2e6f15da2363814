/**
 * The difference between two JSON values: `[value]` replaces, `[]` deletes, and an object patches
 * fields or items. Both directions share what is unchanged, which keeps a move cheap for the room
 * and lets screens skip what they have already drawn.
 */
export type Patch = readonly [unknown] | readonly [] | { readonly [key: string]: Patch };

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** A list that has shrunk is sent whole. */
function canPatch(before: Branch, after: Branch): boolean {
  if (Array.isArray(before) && Array.isArray(after)) return after.length >= before.length;
  return !Array.isArray(before) && !Array.isArray(after);
}

/** Undefined when nothing differs. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isBranch(before) || !isBranch(after) || !canPatch(before, after)) return [after];
  let changes: Record<string, Patch> | undefined;
  const note = (key: string | number, change: Patch | undefined) => {
    if (!change) return;
    changes ??= {};
    changes[key] = change;
  };
  if (Array.isArray(after)) {
    for (let index = 0; index < after.length; index++) note(index, diff(before[index], after[index]));
  } else {
    for (const key in after) note(key, diff(before[key], after[key]));
    for (const key in before) if (!(key in after)) note(key, []);
  }
  return changes;
}

export function applyPatch(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as Branch) }) as Branch;
  for (const [key, change] of Object.entries(patch) as [string, Patch][]) {
    const value = applyPatch(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}
