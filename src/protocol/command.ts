import { z } from 'zod';

/** One member of a union of commands, which are told apart by their `type`. */
export const command = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });
