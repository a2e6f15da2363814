import { RoomClient } from '../../src/client/room-client.ts';
import { seededRandom } from '../../src/core/random.ts';
import { Room } from '../../src/room/room.ts';
import { createLobby } from '../../src/room/state/lobby.ts';
import { readStoredRoom } from '../../src/room/state/read.ts';
import { applyCommit } from '../../src/room/state/saved.ts';
import think from '../../src/room/think.ts';
import { Seated } from './seated.ts';

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** The code that a command was refused with, if it was. */
export const refusal = async (reply) => (await reply).refusal?.code;

export class FakeClock {
  time = 1_000_000;
  timers = new Set();
  /** Waits for all that takes no time on this clock. Replace it if that is more than promises. */
  settle = settle;

  now = () => this.time;

  setTimer = (callback, delayMs) => {
    const timer = { at: this.time + delayMs, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };

  async advance(ms) {
    const end = this.time + ms;
    for (;;) {
      await this.settle();
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.at);
      next.callback();
    }
    this.time = end;
  }
}

/** One direction of a network: JSON, in order, after a delay. A cut holds messages back, as TCP does. */
function pipe(clock, network, deliver) {
  const queue = [];
  const drain = () => {
    while (!network.cut && queue[0]?.at <= clock.time) deliver(JSON.parse(queue.shift().json));
  };
  const send = (message) => {
    const delay = network.delayMs();
    queue.push({ at: clock.time + delay, json: JSON.stringify(message) });
    if (delay > 0) clock.setTimer(drain, delay);
    else queueMicrotask(drain);
  };
  return { send, drain };
}

/** A real client, over a network that a test can cut. `delayMs` gives each message's one-way delay. */
export async function joinRoom(
  room,
  clock,
  name,
  { delayMs = () => 0, client = new RoomClient(clock.now), ...hello } = {},
) {
  const network = { cut: false, delayMs };
  const received = [];
  const down = pipe(clock, network, (message) => {
    received.push(message);
    client.receive(message);
  });
  const up = pipe(clock, network, (message) => connection.receive(message));
  const connection = room.connect(
    { key: `key-${name}`, tab: 'tab', name, role: 'person', ...hello },
    down.send,
  );
  client.attach(up.send);
  await clock.settle();
  return Object.assign(new Seated(client), {
    connection,
    received,
    cut() {
      network.cut = true;
    },
    async mend() {
      network.cut = false;
      up.drain();
      down.drain();
      await clock.settle();
    },
    async disconnect() {
      network.cut = true;
      connection.disconnect();
      client.detach();
      await clock.settle();
    },
  });
}

/** A real room on a fake clock, with storage in memory. `saved` starts it from a given deal or log. */
export class TestRoom {
  clock = new FakeClock();
  /** How far the date has been set away from the clock. */
  dateOffset = 0;
  errors = [];
  /** Each match that has ended, with its players' keys. */
  endings = [];
  /** What players were to be told, as in `turn key-A`. */
  notified = [];
  /** Set it to a function that rejects or waits, to spoil storage. */
  beforeStore = async () => {};

  constructor({
    game = 'sherlock13',
    options = {},
    settings = {},
    kind = 'friends',
    seed = 1,
    saved = undefined,
    seated = undefined,
  } = {}) {
    this.saved = saved ?? {
      table: createLobby({ code: 'ABCDEF', game, options, settings, kind, seated }).value,
      log: [],
    };
    this.ports = {
      now: this.clock.now,
      date: () => this.clock.time + this.dateOffset,
      setTimer: this.clock.setTimer,
      random: seededRandom(seed),
      store: async (commit) => {
        await this.beforeStore(commit);
        this.saved = JSON.parse(JSON.stringify(applyCommit(this.saved, commit)));
        this.endings.push(...commit.finished);
        this.notified.push(...commit.notifications.map(({ about, key }) => `${about} ${key}`));
      },
      think: async (thought) => think({ ...thought, brain: { ...thought.brain, thinkMs: 5 } }),
      onError: (error) => this.errors.push(error),
    };
    this.room = new Room(this.saved, this.ports);
  }

  get finished() {
    return this.endings.map(({ match }) => match);
  }

  /** As after a crash: all that is left is what was stored. */
  restart() {
    void this.room.close();
    this.room = new Room(readStoredRoom(this.saved), this.ports);
  }

  join(name, options = {}) {
    return joinRoom(this.room, this.clock, name, options);
  }

  /** Seats these people in order, and starts a match with bots in any other seats. */
  async start(...names) {
    const players = [];
    for (const name of names) players.push(await this.join(name));
    for (const guest of players.slice(1)) await guest.send({ type: 'ready', ready: true });
    await players[0].send({ type: 'start' });
    await settle();
    return players;
  }
}
