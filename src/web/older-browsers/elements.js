// The script that goes with the stylesheet for older browsers. Its libraries have no types.
import 'focus-visible';
import 'wicg-inert';
import watchHas from 'css-has-pseudo/browser';
import dialogPolyfill from 'dialog-polyfill';
import { measureUnits } from './units.ts';

watchHas(document, { forcePolyfill: true });
measureUnits();

if (!self.HTMLDialogElement) {
  document.documentElement.classList.add('plain-dialogs');
  HTMLUnknownElement.prototype.showModal = function showModal() {
    dialogPolyfill.forceRegisterDialog(this);
    this.showModal();
  };
  // A touch on a real backdrop goes to its dialog. The polyfill passes on only the mouse's events.
  addEventListener('pointerdown', ({ target }) => {
    if (target.matches('dialog + .backdrop'))
      target.previousSibling.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  });
}
