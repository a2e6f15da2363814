// The server, restarted on each change, behind Vite's hot-reloading dev server.
import { execSync, spawn } from 'node:child_process';
import { createServer } from 'vite';

execSync('npm run build', { stdio: 'inherit' });

const node = (...args: string[]) => spawn(process.execPath, args, { stdio: 'inherit' });
const children = [
  node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.node.json', '--watch', '--preserveWatchOutput'),
  node(
    '--watch',
    '--watch-preserve-output',
    'dist/cli/main.js',
    'serve',
    '--port',
    '2567',
    '--data',
    '.data',
  ),
];
process.on('exit', () => {
  for (const child of children) child.kill();
});
process.on('SIGINT', () => process.exit());

const vite = await (await createServer()).listen();
vite.printUrls();
