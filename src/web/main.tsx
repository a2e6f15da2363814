import './jitless.ts';
import './kit/base.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { dropStrayTaps } from './kit/stray-taps.ts';
import { followPreferences } from './kit/theme.ts';
import { prepareOffline } from './offline.ts';
import { askServer } from './server.ts';
import { warnOfUnsavedWork } from './storage/warning.ts';
import { allowTranslators } from './translators.ts';

followPreferences();
dropStrayTaps();
prepareOffline();
warnOfUnsavedWork();
askServer();
addEventListener('online', askServer);
const root = document.getElementById('root');
if (root) {
  allowTranslators(root);
  createRoot(root).render(<App />);
}
