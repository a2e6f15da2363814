const handheld = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** The sizes that every screen must fill, as options for a browser context. */
export const DEVICES = {
  small: handheld(360, 560),
  phone: handheld(390, 664),
  sideways: handheld(740, 340),
  tablet: handheld(820, 1180),
  'tablet-sideways': handheld(1180, 820),
  laptop: { viewport: { width: 1440, height: 900 } },
  'small-tv': { viewport: { width: 1280, height: 720 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};
