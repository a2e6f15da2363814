import { Command } from 'commander';

export const bot = new Command('bot');
