import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { makes } from '../core/game.ts';
import { InputError, ok, type Result } from '../core/result.ts';
import { parseJson } from '../files/json.ts';
import { describeProblem, tidy } from '../files/reading.ts';
import { actionSchema, FIELDS } from '../games/sherlock13/schemas.ts';
import type { Action, Notes } from '../games/sherlock13/types.ts';
import { type GroupNews, killGroup, startGroup } from './process-groups.ts';

const MAX_LINE_LENGTH = 64 * 1024;
const KEPT_STDERR_LENGTH = 2000;
const EXIT_GRACE_MS = 1000;

export type Fault = 'cannot-start' | 'crashed' | 'hung' | 'line-too-long' | 'bad-move';

export interface ProgramOptions {
  /** For one reply. The first includes the program's start. */
  readonly timeoutMs: number;
  /** Receives the program's standard error as it comes. Without it, a crash's report quotes the end of it. */
  readonly onStderr?: (text: string) => void;
  /** Hears of each start and end, so that nothing outlives Parlour: see `killGroupsAtExit`. */
  readonly onGroup: (news: GroupNews) => void;
}

const fault = (code: Fault, message: string) => ({ ok: false, error: { code, message } }) as const;
const quote = (text: string) => (text.length > 200 ? `${text.slice(0, 200)}…` : text);

/** One run of the command. */
interface Run {
  readonly child: ChildProcessWithoutNullStreams;
  readonly closed: Promise<unknown>;
  hasExited: boolean;
  unread: string;
  stderr: string;
  end: Result<never, Fault> | null;
  onChange(): void;
}

/**
 * An outside Sherlock 13 player: one line of notes in, one move out. It starts at the first request, and again
 * after any fault, since a program that has lost step would answer old lines. Messages hold the program's own
 * text: pass them through `plainText`.
 */
export class Program {
  readonly #command: readonly string[];
  readonly #options: ProgramOptions;
  #run: Run | null = null;

  /** `command` is the executable and its arguments; no shell reads it. */
  constructor(command: readonly string[], options: ProgramOptions) {
    this.#command = command;
    this.#options = options;
  }

  /** Gives one of `legal`, or the fault. Ask one thing at a time. */
  async move(notes: Notes, legal: readonly Action[]): Promise<Result<Action, Fault>> {
    const line = await this.#exchange(JSON.stringify({ ...notes, legal }));
    const move = line.ok ? readMove(line.value, notes, legal) : line;
    if (!move.ok) await this.#stop(0);
    return move;
  }

  /** Ends the program's input, and then the program if it lingers. */
  close(): Promise<void> {
    return this.#stop(EXIT_GRACE_MS);
  }

  async #stop(graceMs: number): Promise<void> {
    const run = this.#run;
    this.#run = null;
    if (!run) return;
    run.child.stdin.end();
    const { pid } = run.child;
    const timer = setTimeout(() => pid && !run.hasExited && killGroup(pid), graceMs);
    await run.closed;
    clearTimeout(timer);
  }

  #start(): Run {
    const [file = '', ...args] = this.#command;
    const child = startGroup(file, args);
    const { pid } = child;
    if (pid) this.#options.onGroup({ pid, isRunning: true });
    const closed = new Promise((resolve) => child.once('close', resolve));
    const run: Run = { child, closed, hasExited: false, unread: '', stderr: '', end: null, onChange() {} };
    const end = (code: Fault, message: string) => {
      run.end ??= fault(code, message);
      run.onChange();
    };
    child.stdin.on('error', () => {}); // A broken pipe is reported as the exit that caused it.
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (run.unread.length <= MAX_LINE_LENGTH) run.unread += text;
      run.onChange();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (this.#options.onStderr) this.#options.onStderr(text);
      else run.stderr = (run.stderr + text).slice(-KEPT_STDERR_LENGTH);
    });
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = { ENOENT: 'there is no such program', EACCES: 'it is not executable' }[code ?? ''];
      end('cannot-start', `could not start ${file}: ${cause ?? message}`);
    });
    child.on('exit', () => {
      run.hasExited = true;
      if (pid) {
        killGroup(pid);
        this.#options.onGroup({ pid, isRunning: false });
      }
      // A process that it started, and that left its group, may hold its pipes open for ever.
      const release = () => [child.stdout, child.stderr].map((pipe) => pipe.destroy());
      setTimeout(release, EXIT_GRACE_MS).unref();
    });
    child.on('close', (status, signal) => {
      const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      const lastWords = run.stderr
        .trim()
        .split(/\s*\n\s*/)
        .slice(-8)
        .join(' | ');
      end('crashed', `${how} before it moved${lastWords && `; its last errors: ${lastWords}`}`);
    });
    return run;
  }

  #exchange(request: string): Promise<Result<string, Fault>> {
    this.#run ??= this.#start();
    const run = this.#run;
    const { timeoutMs } = this.#options;
    return new Promise((resolve) => {
      const settle = (result: Result<string, Fault>) => {
        clearTimeout(timer);
        run.onChange = () => {};
        resolve(result);
      };
      const hung = `wrote no line within ${timeoutMs} ms; it must end each move with a newline and flush it`;
      const timer = setTimeout(() => settle(fault('hung', hung)), timeoutMs);
      run.onChange = () => {
        run.unread = run.unread.trimStart();
        const length = run.unread.indexOf('\n');
        if ((length < 0 ? run.unread.length : length) > MAX_LINE_LENGTH) {
          settle(fault('line-too-long', `wrote a line of more than ${MAX_LINE_LENGTH} characters`));
        } else if (length >= 0) {
          const line = run.unread.slice(0, length).trim();
          run.unread = run.unread.slice(length + 1);
          settle(ok(line));
        } else if (run.end) settle(run.end);
      };
      run.child.stdin.write(`${request}\n`);
      run.onChange();
    });
  }
}

function readMove(line: string, { seat }: Notes, legal: readonly Action[]): Result<Action, Fault> {
  const bad = (cause: string) => fault('bad-move', `wrote ${quote(line)}, ${cause}`);
  let json: unknown;
  try {
    json = tidy(parseJson(line), FIELDS);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return bad('which is not a move in JSON; anything else belongs on standard error');
  }
  const parsed = actionSchema.safeParse(json);
  if (!parsed.success) return bad(`which is not a move: ${describeProblem(parsed.error)}`);
  if (((json as { seat?: unknown }).seat ?? seat) !== seat) return bad(`but it plays seat ${seat}`);
  const move = legal.find((action) => makes(action, parsed.data));
  return move ? ok(move) : bad('which is not among the legal moves');
}
