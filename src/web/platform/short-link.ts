// The server answers a short link such as /r/CODE with the app itself, and a `base` that is the app's own address for it.
// This runs before anything reads the address.
const base = document.querySelector('base');
if (base) {
  history.replaceState(null, '', base.href);
  base.remove();
}
