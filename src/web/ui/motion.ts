import { mediaQuery } from '../platform/media.ts';

/** For motion that is made by a script. `base.css` stills all that stylesheets make. */
export const prefersStillness = mediaQuery('(prefers-reduced-motion: reduce)');
