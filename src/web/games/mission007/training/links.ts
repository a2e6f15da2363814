import { type Situation, situationSchema } from '../../../../games/mission007/training.ts';

export const drillLink = ({ card, after, way }: Situation): string =>
  `/mission007/train?${new URLSearchParams({ card, way, ...(after && { after }) })}`;

export const drillIn = (search: URLSearchParams): Situation | null =>
  situationSchema.safeParse({ after: null, ...Object.fromEntries(search) }).data ?? null;
