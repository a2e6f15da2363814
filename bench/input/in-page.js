// Runs in the page that is being measured.

// The browser's own measure: from a touch's time stamp until the next frame is on the screen.
window.paintedMs = [];
new PerformanceObserver((list) => {
  for (const { name, duration } of list.getEntries()) if (name === 'pointerdown') paintedMs.push(duration);
}).observe({ type: 'event', durationThreshold: 16 });

// Says when the player's move has been drawn, so that the benchmark need not poll a slowed page.
let shown = null;
new MutationObserver(() => {
  const due = document.querySelector('[data-recount]')
    ? 'recount'
    : document.querySelector('[data-status]:not([data-status=waiting])')?.dataset.status;
  if (due && due !== shown) requestAnimationFrame(() => console.debug(due));
  shown = due;
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-status'] });
