import { setTimeout as sleep } from 'node:timers/promises';
import { RemoteRoom } from '../client/remote-room.ts';
import { fetchInfo, fetchMatch, findRoom } from '../client/routes.ts';
import type { Seat } from '../core/game.ts';
import { InputError } from '../core/result.ts';
import type { Action, Sherlock13 } from '../games/sherlock13/types.ts';
import { actions, notesOf } from '../games/sherlock13/view.ts';
import type { Snapshot } from '../protocol/snapshot.ts';
import type { Program } from './program.ts';
import { onStopSignal } from './signals.ts';

/** How long a server may be silent before the first contact. After it, any outage is waited out. */
const FIRST_CONTACT_MS = 10_000;
const RETRY_MS = 250;
const LEAVE_MS = 2000;

const CLOSED = {
  elsewhere: 'This seat is being played elsewhere.',
  moved: 'This seat was moved to a browser.',
  removed: 'The host removed this program from the room.',
  'room-full': 'The room is full.',
  'bad-transfer': 'The seat could not be moved.',
  'has-seat': 'The seat could not be moved.',
};

async function checkRoom(server: string, code: string): Promise<void> {
  const giveUpAt = performance.now() + FIRST_CONTACT_MS;
  for (;;) {
    const room = await findRoom(server, code);
    if (room.ok && room.value.game === 'sherlock13') return;
    if (room.ok) throw new InputError('Programs play Sherlock 13 only, and that room is for another game.');
    if (!['offline', 'unavailable'].includes(room.error.code) || performance.now() > giveUpAt)
      throw new InputError(room.error.message);
    await sleep(RETRY_MS);
  }
}

/** Settles at the next change of the room or of the link to it. */
function nextChange(remote: RemoteRoom): Promise<void> {
  return new Promise((resolve) => {
    const stops = [remote.status, remote.client.state].map((store) =>
      store.listen(() => {
        for (const stop of stops) stop();
        resolve();
      }),
    );
  });
}

/** Null while there is no live link. Throws once there never will be. */
function liveSnapshot(remote: RemoteRoom): Snapshot<Sherlock13> | null {
  const { snapshot, live, closed, storageFailing } = remote.client.state.get();
  const { kind, problem } = remote.status.get();
  if (closed) throw new InputError(CLOSED[closed]);
  if (kind === 'failed') throw new InputError(problem?.message);
  return live && !storageFailing ? (snapshot as Snapshot<Sherlock13>) : null;
}

async function playMatch(remote: RemoteRoom, server: string, program: Program, say: (line: string) => void) {
  let playing: { readonly id: string; readonly seat: Seat } | null = null;
  /** Kept through an outage, so that the program is asked once for each position. */
  let decided = null as { readonly position: number; readonly action: Action } | null;
  for (;;) {
    const snapshot = liveSnapshot(remote);
    if (snapshot && playing && snapshot.match?.id !== playing.id) {
      const finished = await fetchMatch(server, playing.id);
      return { seat: playing.seat, winner: finished.ok ? finished.value.winner : null };
    }
    if (snapshot?.seat === null) throw new InputError('The room has no free seat.');
    if (!snapshot?.match) {
      await nextChange(remote);
      continue;
    }
    const { seat, match, table } = snapshot;
    if (table.game !== 'sherlock13')
      throw new InputError('The host chose another game, and programs play Sherlock 13 only.');
    if (!playing) say(`Playing in seat ${seat}.`);
    playing = { id: match.id, seat };
    if (match.result) return { seat, winner: match.result.winner };

    const legal = actions(match.view);
    if (table.seats[seat]?.level) {
      if ((await remote.client.send({ type: 'take-back' })).refusal) await sleep(RETRY_MS);
    } else if (legal.length === 0) await nextChange(remote);
    else if (decided?.position === match.position) {
      if ((await remote.client.play(decided.action)).refusal) await sleep(RETRY_MS);
    } else {
      const move = await program.move(notesOf(match.view), legal);
      if (!move.ok) throw new InputError(`The program ${move.error.message}. Its seat has resigned.`);
      decided = { position: match.position, action: move.value };
    }
  }
}

export async function playInRoom(
  { server, code }: { readonly server: string; readonly code: string },
  name: string,
  program: Program,
  say: (line: string) => void,
): Promise<{ seat: Seat; winner: Seat | null }> {
  await checkRoom(server, code);
  const info = await fetchInfo(server);
  const credentials = { token: crypto.randomUUID(), tab: 'program', name, role: 'program' } as const;
  const remote = new RemoteRoom([server, ...(info.ok ? info.value.servers : [])], code, credentials);
  // Nobody could return to this seat, so it must not hold the table up.
  const leave = () =>
    Promise.race([remote.client.send({ type: 'leave' }), sleep(LEAVE_MS, null, { ref: false })]);
  onStopSignal((status) => leave().then(() => process.exit(status)));
  say(`Joining room ${code}.`);
  try {
    return await playMatch(remote, server, program, say);
  } finally {
    await leave();
    remote.close();
  }
}
