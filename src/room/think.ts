import { games } from '../games/index.ts';
import type { Thought } from './ports.ts';

/** What a worker thread does for a room, on a server or in a browser. */
export default function think({ game, view, brain }: Thought) {
  return games[game].bots.plan(view, brain);
}
