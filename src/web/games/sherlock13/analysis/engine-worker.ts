import '../../../platform/jitless.ts';
import { expose } from 'comlink';
import { engine } from './engine.ts';

expose(engine);
postMessage('ready');
