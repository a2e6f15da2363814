import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { ok, type Result } from '../core/result.ts';
import { type Fault, fault } from './fault.ts';
import { type GroupNews, killGroup, startGroup } from './process-groups.ts';

const MAX_LINE_LENGTH = 64 * 1024;
const KEPT_STDERR_LENGTH = 2000;
export const EXIT_GRACE_MS = 1000;

export interface ProgramOptions {
  /** For one reply. The first includes the program's start. */
  readonly timeoutMs: number;
  /** Receives the program's standard error as it comes. Without it, a crash's report quotes the end of it. */
  readonly onStderr?: (text: string) => void;
  /** Hears of each start and end, so that nothing outlives Parlour: see `killGroupsAtExit`. */
  readonly onGroup: (news: GroupNews) => void;
}

/** What a line is awaited for, which a fault's message says. */
type Awaited = 'move' | 'hello';

/** One run of a command, as lines in and lines out. */
export class ProgramRun {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  readonly #timeoutMs: number;
  #hasExited = false;
  #unread = '';
  #stderr = '';
  #awaited: Awaited = 'move';
  #end: (() => Result<never, Fault>) | null = null;
  #onChange = () => {};

  /** `command` is the executable and its arguments; no shell reads it. */
  constructor([file = '', ...args]: readonly string[], { timeoutMs, onStderr, onGroup }: ProgramOptions) {
    const child = startGroup(file, args);
    const { pid } = child;
    if (pid) onGroup({ pid, isRunning: true });
    this.#child = child;
    this.#timeoutMs = timeoutMs;
    this.#closed = new Promise((resolve) => child.once('close', resolve));
    const end = (code: Fault, message: () => string) => {
      this.#end ??= () => fault(code, message());
      this.#onChange();
    };
    child.stdin.on('error', () => {}); // A broken pipe is reported as the exit that caused it.
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.#unread.length <= MAX_LINE_LENGTH) this.#unread += text;
      this.#onChange();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (onStderr) onStderr(text);
      else this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR_LENGTH);
    });
    child.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = { ENOENT: 'there is no such program', EACCES: 'it is not executable' }[code ?? ''];
      end('cannot-start', () => `could not start ${file}: ${cause ?? message}`);
    });
    child.on('exit', () => {
      this.#hasExited = true;
      if (pid) {
        killGroup(pid);
        onGroup({ pid, isRunning: false });
      }
      // A process that it started, and that left its group, may hold its pipes open for ever.
      const release = () => [child.stdout, child.stderr].map((pipe) => pipe.destroy());
      setTimeout(release, EXIT_GRACE_MS).unref();
    });
    child.on('close', (status, signal) => {
      end('crashed', () => this.#crash(signal ? `was ended by ${signal}` : `exited with status ${status}`));
    });
  }

  write(line: object): void {
    this.#child.stdin.write(`${JSON.stringify(line)}\n`);
  }

  endInput(): void {
    this.#child.stdin.end();
  }

  /** The next line that is not blank. Wait for one at a time. */
  read(awaited: Awaited): Promise<Result<string, Fault>> {
    this.#awaited = awaited;
    return new Promise((resolve) => {
      const settle = (result: Result<string, Fault>) => {
        clearTimeout(timer);
        this.#onChange = () => {};
        resolve(result);
      };
      const what = awaited === 'move' ? 'each move' : 'its hello';
      const hung = `wrote no line within ${this.#timeoutMs} ms; it must end ${what} with a newline and flush it`;
      const timer = setTimeout(() => settle(fault('hung', hung)), this.#timeoutMs);
      this.#onChange = () => {
        this.#unread = this.#unread.trimStart();
        const length = this.#unread.indexOf('\n');
        if ((length < 0 ? this.#unread.length : length) > MAX_LINE_LENGTH) {
          settle(fault('line-too-long', `wrote a line of more than ${MAX_LINE_LENGTH} characters`));
        } else if (length >= 0) {
          const line = this.#unread.slice(0, length).trim();
          this.#unread = this.#unread.slice(length + 1);
          settle(ok(line));
        } else if (this.#end) settle(this.#end());
      };
      this.#onChange();
    });
  }

  /** Ends the program's input, and then the program if it lingers. */
  async stop(graceMs: number): Promise<void> {
    this.endInput();
    const { pid } = this.#child;
    const timer = setTimeout(() => pid && !this.#hasExited && killGroup(pid), graceMs);
    await this.#closed;
    clearTimeout(timer);
  }

  #crash(how: string): string {
    const lastWords = this.#stderr
      .trim()
      .split(/\s*\n\s*/)
      .slice(-8)
      .join(' | ');
    const missed = this.#awaited === 'move' ? 'moved' : 'said hello';
    return `${how} before it ${missed}${lastWords && `; its last errors: ${lastWords}`}`;
  }
}
