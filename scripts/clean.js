// The compiler never deletes, so files that have left src/ would otherwise stay in the package.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
