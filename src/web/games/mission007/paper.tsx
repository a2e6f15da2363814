import type { Printables } from '../../game-ui.ts';
import { Guide } from './rules/Guide.tsx';

export const printables: Printables = { Guide };
