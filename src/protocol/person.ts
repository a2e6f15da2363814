/** How a player appears: the same in the lobby, at the table, in the log and on the podium. */
export interface Person {
  /** Empty for a bot, which each screen names in its own language. */
  readonly name: string;
  /** A portrait's number. Null if they chose none, as with a program. */
  readonly face: number | null;
  /** A colour's number, which the room gives so that no two players share one. Null until they have sat down. */
  readonly colour: number | null;
}

/** These fields alone, since what they are taken from may also hold a key. */
export const personOf = ({ name, face, colour }: Person): Person => ({ name, face, colour });
