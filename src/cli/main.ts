#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { InputError } from '../core/result.ts';
import { arena } from './arena/command.ts';
import { backup } from './backup.ts';
import { bot } from './bot.ts';
import { check } from './check.ts';
import { copyDatabase } from './copy-database.ts';
import { join } from './join.ts';
import { replay } from './replay.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';
import { plainText } from './terminal.ts';

const BAD_INPUT = 2;

const { version, description } = createRequire(import.meta.url)('../../package.json');
const program = new Command('parlour').description(description).version(version).exitOverride();

// Each command loads its heavy parts inside its action, so that the others start quickly.
for (const command of [serve, replay, solve, bot, arena, join, backup, check, copyDatabase]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_INPUT);
  if (!(error instanceof InputError)) throw error;
  console.error(`parlour: ${plainText(error.message)}`);
  process.exit(BAD_INPUT);
}
