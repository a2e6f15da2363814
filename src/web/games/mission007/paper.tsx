import type { Printables } from '../manifest.ts';
import { Guide } from './rules/Guide.tsx';

export const printables: Printables = { Guide };
