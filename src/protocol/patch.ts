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
  return Array.isArray(after) ? diffItems(before, after) : diffFields(before, after);
}

// Every move runs these for every viewer, so they make nothing until something differs.

function diffItems(before: Branch, after: readonly unknown[]): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = before[index] !== after[index] && diff(before[index], after[index]);
    if (!change) continue;
    patch ??= {};
    patch[index] = change;
  }
  return patch;
}

function diffFields(before: Branch, after: Branch): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  // Counts the fields that `after` may have lost.
  let surplus = 0;
  for (const _ in before) surplus++;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) surplus--;
    const change = old !== after[key] && diff(old, after[key]);
    if (!change) continue;
    patch ??= {};
    patch[key] = change;
  }
  if (surplus === 0) return patch;
  for (const key in before) {
    if (key in after) continue;
    patch ??= {};
    patch[key] = [];
  }
  return patch;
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
