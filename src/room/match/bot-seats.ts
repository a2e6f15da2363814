import type { Plan } from '../../core/definition.ts';
import type { GameTypes, Ms, Seat } from '../../core/game.ts';
import type { RoomPorts } from '../ports.ts';
import type { SavedTable } from '../state/saved.ts';
import type { Match } from './log.ts';

const THINK_MS = 300;

type BotPlan = Plan<GameTypes['action']>;

interface Intention {
  readonly position: number;
  readonly level: string;
  plan: BotPlan | null;
}

/** What the bots at a table mean to do next. Each is shown its own seat's view, and nothing else. */
export class BotSeats {
  readonly #match: Match;
  readonly #ports: RoomPorts;
  readonly #onPlanned: () => void;
  readonly #intentions = new Map<Seat, Intention>();

  constructor(match: Match, ports: RoomPorts, onPlanned: () => void) {
    this.#match = match;
    this.#ports = ports;
    this.#onPlanned = onPlanned;
  }

  /** Asks again every bot for whom something has changed. */
  update(table: SavedTable, matchNow: Ms): void {
    const { position } = this.#match;
    table.seats.forEach((occupant, seat) => {
      const level = occupant?.level;
      const known = this.#intentions.get(seat);
      if (!level) this.#intentions.delete(seat);
      else if (known?.position !== position || known.level !== level) {
        this.#ask(table, seat, { position, level, plan: null }, matchNow);
      }
    });
  }

  /** The plan that falls due first. */
  next(): (BotPlan & { seat: Seat }) | null {
    let first: (BotPlan & { seat: Seat }) | null = null;
    for (const [seat, { plan }] of this.#intentions) {
      if (plan && plan.at < (first?.at ?? Infinity)) first = { ...plan, seat };
    }
    return first;
  }

  drop(seat: Seat): void {
    const intention = this.#intentions.get(seat);
    if (intention) intention.plan = null;
  }

  #ask(table: SavedTable, seat: Seat, intention: Intention, now: Ms): void {
    const { game, state, saved } = this.#match;
    this.#intentions.set(seat, intention);
    if (game.bots.slow && game.pacing.awaited(state) !== seat) return;
    const view = game.rules.view(state, seat);
    const brain = { level: intention.level, seed: saved.botSeed + seat, thinkMs: THINK_MS, now };
    if (!game.bots.slow) {
      intention.plan = game.bots.plan(view, brain);
      return;
    }
    void this.#ports
      .think({ game: table.game, view, brain })
      .catch((error) => {
        // A bot that fails must not hold the table up.
        this.#ports.onError(error);
        return { action: game.pacing.forcedAction(view, this.#ports.random), at: now };
      })
      .then((plan) => {
        intention.plan = plan;
        this.#onPlanned();
      });
  }
}
