import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative, so that the built app runs under any path.
  base: './',
  plugins: [react()],
  build: { outDir: '../../dist/web', emptyOutDir: true },
});
