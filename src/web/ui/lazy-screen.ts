import { type ComponentType, lazy } from 'react';
import { withTexts } from '../locales/i18n.ts';

/** A component whose code and texts load when it is first shown. */
export const lazyScreen = <Props>(load: () => Promise<{ default: ComponentType<Props> }>) =>
  lazy(() => withTexts(load()));
