// Runs before the app, as plain ES5, so that any browser can. The build fills in the names in capitals.
(function () {
  var root = document.documentElement;

  function supports(condition) {
    return Boolean(self.CSS && CSS.supports && CSS.supports(condition));
  }

  /** Shows one of index.html's hidden sentences in place of the app. */
  function show(id) {
    if (document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', show.bind(null, id));
      return;
    }
    var app = document.getElementById('root');
    if (!app) return;
    app.parentNode.removeChild(app);
    document.getElementById(id).removeAttribute('hidden');
  }

  // Each is among the last things that one of the oldest supported browsers gained, and that nothing fills in.
  var isSupported =
    supports('aspect-ratio: 1') &&
    self.Intl &&
    Intl.ListFormat &&
    self.BigInt64Array &&
    (Object.hasOwn || supports('-webkit-hyphens: auto'));
  if (!isSupported) return show('too-old');

  function reloadOnceThere(address) {
    function again() {
      setTimeout(reloadOnceThere, 3000, address);
    }
    // A file that is missing has been replaced by a new version's, which a reload finds.
    fetch(address, { method: 'HEAD' }).then(function (response) {
      if (response.status >= 500) again();
      else setTimeout(location.reload.bind(location), response.ok ? 1000 : 10000);
    }, again);
  }

  function onError(event) {
    var address = event.target.src || (event.target.rel === 'stylesheet' && event.target.href);
    if (!address || address.indexOf(location.origin) !== 0) return;
    removeEventListener('error', onError, true);
    show('not-loaded');
    reloadOnceThere(address);
  }

  // The app can do nothing about its own first files.
  addEventListener('error', onError, true);

  var isCurrent =
    self.CSSLayerBlockRule &&
    self.HTMLDialogElement &&
    'inert' in root &&
    supports('selector(:has(a))') &&
    supports('width: calc(1dvh + 1cqw)') &&
    supports('color: color-mix(in srgb, red, blue)') &&
    supports('rotate: 0deg');
  if (isCurrent) return;
  var styles = document.querySelector('link[rel=stylesheet]');
  styles.parentNode.removeChild(styles);
  // With this id the inert polyfill adds no <style> of its own, which the content security policy would refuse.
  document.write('<link id="inert-style" rel="stylesheet" href="./assets/STYLES_CSS">');
  document.write('<script defer src="./assets/ELEMENTS_JS"></script>');
})();
