import './jitless.ts';
import './kit/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { followPreferences } from './kit/theme.ts';

followPreferences();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
