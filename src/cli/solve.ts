import { Command } from 'commander';

export const solve = new Command('solve');
