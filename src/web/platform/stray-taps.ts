// A tap acts only on what its maker could see when they decided on it. Screens change under fingers, because
// some buttons act on touch-down, other players move, and people tap twice. Such stray taps are dropped here,
// for the whole page, before any handler hears of them. Keys and screen readers' clicks pass untouched.

/** Nobody sees a new control and lands a finger on it sooner than this. It also spans a double tap's gap. */
export const REACTION_MS = 350;
/** How far apart the two halves of a double tap can land. */
const SAME_PLACE_PX = 40;
/** A click this soon after a finger or a mouse button was lifted comes from it. */
const CLICK_FOLLOWS_MS = 500;
/** The most that a busy page is taken to have kept a touch waiting, in case a browser's two clocks disagree. */
const MAX_WAIT_MS = 500;
const CONTROLS = 'button, a, label, summary, input, select, textarea, [role=button]';

interface Tap {
  readonly control: Element;
  readonly down: PointerEvent;
  /** On the clock of `performance.now`. */
  readonly touchedAt: number;
  liftedAt: number | null;
  /** It was stray or has already acted, so its click must do nothing. */
  isSpent: boolean;
  hasClicked: boolean;
}

const addedAt = new WeakMap<Node, number>();
let latest: Tap | null = null;
let before: Tap | null = null;

const controlOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;

const isFinger = ({ pointerType }: PointerEvent): boolean => pointerType === 'touch' || pointerType === 'pen';

function isTooNew(control: Element | null, touchedAt: number): boolean {
  for (let node = control; node; node = node.parentElement) {
    if (touchedAt - (addedAt.get(node) ?? -Infinity) < REACTION_MS) return true;
  }
  return false;
}

/** Whether something else now lies where a tap landed, as when it has closed a dialog. */
const isReplaced = ({ control, down }: Tap): boolean =>
  controlOf(document.elementFromPoint(down.clientX, down.clientY)) !== control;

const repeats = ({ down, liftedAt }: Tap, next: PointerEvent): boolean =>
  liftedAt !== null &&
  next.timeStamp - liftedAt < REACTION_MS &&
  Math.hypot(next.clientX - down.clientX, next.clientY - down.clientY) < SAME_PLACE_PX;

function onPointerDown(down: PointerEvent): void {
  const control = controlOf(down.target);
  if (!control) return;
  before = latest;
  const touchedAt = Math.max(down.timeStamp, performance.now() - MAX_WAIT_MS);
  const isSpent =
    isFinger(down) &&
    (isTooNew(control, touchedAt) ||
      (before !== null && before.control !== control && repeats(before, down) && isReplaced(before)));
  latest = { control, down, touchedAt, liftedAt: null, isSpent, hasClicked: false };
  if (isSpent) down.stopPropagation();
}

function onLift({ pointerId, timeStamp }: PointerEvent): void {
  if (latest?.down.pointerId === pointerId) latest.liftedAt = timeStamp;
}

/** The next click is the key's own. */
function onKeyDown(): void {
  latest = null;
}

function isStray({ control, down, touchedAt, liftedAt, isSpent }: Tap, event: MouseEvent): boolean {
  if (liftedAt !== null && event.timeStamp - liftedAt > CLICK_FOLLOWS_MS) return false;
  if (isSpent) return true;
  if (isFinger(down)) return !control.isConnected || isTooNew(controlOf(event.target), touchedAt);
  // A mouse says itself which clicks are double.
  return event.detail > 1 && before !== null && before.control !== control;
}

/** A finger's `mousedown` and `click` both come after it has lifted, and go to whatever lies there by then. */
function onMouseEvent(event: MouseEvent): void {
  if (!latest || latest.hasClicked || !event.isTrusted) return;
  if (isStray(latest, event)) {
    latest.isSpent = true;
    event.preventDefault();
    event.stopPropagation();
  }
  latest.hasClicked = event.type === 'click';
}

/** For a control that acts on touch-down: the click that follows will do nothing, wherever it lands. */
export function spendTap(): void {
  if (latest) latest.isSpent = true;
}

export function dropStrayTaps(): void {
  new MutationObserver((changes) => {
    const now = performance.now();
    for (const { addedNodes } of changes) for (const node of addedNodes) addedAt.set(node, now);
  }).observe(document.body, { childList: true, subtree: true });

  const first = { capture: true };
  addEventListener('pointerdown', onPointerDown, first);
  addEventListener('pointerup', onLift, first);
  addEventListener('pointercancel', onLift, first);
  addEventListener('mousedown', onMouseEvent, first);
  addEventListener('click', onMouseEvent, first);
  addEventListener('keydown', onKeyDown, first);
}
