import { Command } from 'commander';

export const copyDatabase = new Command('copy-database');
