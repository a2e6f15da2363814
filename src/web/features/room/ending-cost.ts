import { createContext } from 'react';

/** What a player loses by ending this match early, if it is more than the match. */
export const EndingCost = createContext<string | null>(null);
