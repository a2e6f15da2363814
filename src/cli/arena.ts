import { Command } from 'commander';

export const arena = new Command('arena');
