import { Command } from 'commander';

export const join = new Command('join');
