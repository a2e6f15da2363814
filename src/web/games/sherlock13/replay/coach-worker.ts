import '../../../platform/jitless.ts';
import { expose } from 'comlink';
import { coach } from '../../../../games/sherlock13/coach/index.ts';

expose(coach);
postMessage('ready');
