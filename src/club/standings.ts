import { itemAt, sum } from '../core/lists.ts';
import { mean } from '../core/statistics.ts';
import type { Standing } from '../protocol/tournament.ts';
import { AVERAGE_POINTS, pointsFor } from './points.ts';
import type { Table, Tournament } from './tournament.ts';

/** An entrant's place at a table, and everyone's. Null if they did not play there, or it has no result yet. */
function finishAt({ players, result }: Table, entrant: number) {
  const place = result?.places[players.indexOf(entrant)];
  return result && place !== undefined ? { place, places: result.places, players } : null;
}

const isWin = ({ place, places }: { place: number; places: readonly number[] }): boolean =>
  places.filter((other) => other <= place).length === 1;

/**
 * Those who played the final come first, in the order of its result. The rest, and any tie there, go by points, then
 * wins, then the mean points of the opponents whom they met, and then by a lot that was drawn when they signed up.
 */
export function standingsOf({ entrants, rounds }: Tournament): Standing[] {
  const regular = rounds.filter(({ isFinal }) => !isFinal);
  const finishes = entrants.map(({ id }) =>
    regular.flatMap(({ tables }) => tables.flatMap((table) => finishAt(table, id) ?? [])),
  );
  const byesOf = (id: number) => regular.filter(({ byes }) => byes.includes(id)).length;
  const points = finishes.map(
    (own, id) => sum(own.map(({ place, places }) => pointsFor(place, places))) + AVERAGE_POINTS * byesOf(id),
  );
  const final = rounds.find(({ isFinal }) => isFinal)?.tables[0];
  const standings = entrants.flatMap(({ id, isWithdrawn }): Standing[] => {
    const own = itemAt(finishes, id);
    if (isWithdrawn && own.length + byesOf(id) === 0) return [];
    const met = own.flatMap(({ players }) =>
      players.filter((other) => other !== id).map((other) => itemAt(points, other)),
    );
    return [
      {
        entrant: id,
        points: itemAt(points, id),
        wins: own.filter(isWin).length,
        opponents: met.length > 0 ? Math.round(mean(met)) : 0,
        finalPlace: (final && finishAt(final, id)?.place) ?? null,
      },
    ];
  });
  const lotOf = ({ entrant }: Standing) => itemAt(entrants, entrant).lot;
  const finalOf = ({ finalPlace }: Standing) => finalPlace ?? entrants.length + 1;
  return standings.sort(
    (one, other) =>
      finalOf(one) - finalOf(other) ||
      other.points - one.points ||
      other.wins - one.wins ||
      other.opponents - one.opponents ||
      lotOf(one) - lotOf(other),
  );
}
