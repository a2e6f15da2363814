/** One shape of a drawing on a 100 × 120 canvas: filled, or stroked if it has a width. */
export interface Shape {
  readonly colour: string;
  readonly path: string;
  readonly width?: number;
  /** Flipped about the canvas's vertical axis. */
  readonly mirrored?: boolean;
}

export interface Drawing {
  readonly ground: string;
  /** Back to front. */
  readonly shapes: readonly (Shape | readonly Shape[])[];
}

export const INK = '#221a17';
export const LINEN = '#fbf4e2';
export const BRASS = '#dcb352';
export const SHADE = '#2a120a24';
export const SHEEN = '#ffffff2b';

export const fill = (colour: string, path: string): Shape => ({ colour, path });
export const line = (colour: string, width: number, path: string): Shape => ({ colour, path, width });
export const pair = (shape: Shape): Shape[] => [shape, { ...shape, mirrored: true }];

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

export const beads = (colour: string, radius: number, centres: readonly [number, number][]): Shape =>
  fill(colour, centres.map(([x, y]) => oval(x, y, radius)).join(''));
