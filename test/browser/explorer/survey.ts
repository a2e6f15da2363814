// biome-ignore-all lint/performance/useDomNodeTextContent: the text that matters is the text that is drawn

/** Runs in the page. Gives the controls that a finger could reach, and all that is wrong with the screen. */
export function survey() {
  const CONTROLS = 'button, a[href], summary, select, input:not([type=hidden]), textarea';
  const IN_MATCH = '[data-spot=hand], [data-spot=flip], [data-spot=pile], [data-spot=pad]';
  const BROKEN_TEXT = /\{\{|\$t\(|\bundefined\b|\bnull\b|\bNaN\b|\[object/;

  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]');
  const nameOf = (element) =>
    (element.ariaLabel || element.labels?.[0]?.innerText || element.innerText || element.type || '')
      .replace(/\s+/g, ' ')
      .slice(0, 60);
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const isInView = ({ x, y }) => x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;
  const isCovered = (element) => {
    const point = middleOf(element);
    const top = isInView(point) && document.elementFromPoint(point.x, point.y);
    return top && !element.contains(top) && top.closest('label')?.control !== element;
  };
  const isInScroller = ({ parentElement: parent }) =>
    parent !== document.body &&
    (/auto|scroll/.test(getComputedStyle(parent).overflow) || isInScroller(parent));

  const shown = [...(dialog ?? document).querySelectorAll(CONTROLS)].filter(isShown);
  window.explored = shown.filter((element) => !element.matches(':disabled') && !isCovered(element));

  const faults = [];
  if (document.querySelector('[data-failed]')) faults.push('an error screen');
  const labels = [...document.querySelectorAll('[aria-label]')].map((element) => element.ariaLabel);
  const broken = [...document.body.innerText.split('\n'), ...labels].find((text) => BROKEN_TEXT.test(text));
  if (broken) faults.push(`a broken text: ${broken}`);

  // These may only be passing, as a screen loads or a card flies in.
  const doubts = [];
  if (window.explored.length === 0) doubts.push('no way on');
  // A replay shows a hand too, but is a page to scroll through.
  const isMatch = document.querySelector(IN_MATCH) && !location.hash.startsWith('#/m/');
  if (!dialog && isMatch && !document.querySelector('[data-winner]')) {
    const lost = shown.find((element) => !isInView(middleOf(element)) && !isInScroller(element));
    if (lost) doubts.push(`a match's control is outside the viewport: ${nameOf(lost)}`);
  }

  const controls = window.explored.map((element) => {
    const name = nameOf(element);
    const { spot } = element.dataset;
    // A cell that shows an answer is another kind of control than an empty one, whoever's it is.
    const kind = spot ? spot.split(':')[0] + Number(/\d/.test(element.innerText)) : name.replace(/\d+/g, '');
    return { name, kind, type: element.type, leaves: element.matches('a[href]') };
  });
  return { controls, faults, doubts, route: location.hash };
}

/** Runs in the page. Scrolls to a control of the last survey as a player would, and gives its middle. */
export function aim(index) {
  const element = window.explored?.[index];
  if (!element?.isConnected) return null;
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
