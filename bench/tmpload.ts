import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'node:fs';
import { range } from '../src/core/lists.ts';
import { quantile } from '../src/core/statistics.ts';
import { startMeasured, usageOf, PROBE_FLAGS } from './measured.ts';
import { startTable } from './load/table.ts';
import { watchMachine } from './machine.ts';
import { monitorEventLoopDelay } from 'node:perf_hooks';
if(process.env.PROF) PROBE_FLAGS.push(...'--cpu-prof --cpu-prof-dir=/tmp/prof --cpu-prof-name=s.json'.split(' '));
if(process.env.FL) PROBE_FLAGS.push(...process.env.FL.split(' '));
const server = await startMeasured(['--max-rooms', '20000']);
const tally={latenciesMs:[],faults:0};
await Promise.all(range(1000).map(i=>sleep(i*25).then(()=>startTable(server.url,{everyMs:1000,cardsEach:100},tally)).catch(e=>console.log(e.code))));
await sleep(3000);const now=()=>Number(process.hrtime.bigint()/1000n);const t0=now();const m=watchMachine();
for(const r of range(4)){const d=monitorEventLoopDelay({resolution:5});d.enable();const b=await usageOf(server.child),l=process.cpuUsage();tally.latenciesMs=[];await sleep(7000);const a=await usageOf(server.child),ll=process.cpuUsage(l);
console.log(tally.latenciesMs.length,'us',Math.round((a.cpuUs-b.cpuUs)/tally.latenciesMs.length),'load',Math.round((ll.user+ll.system)/tally.latenciesMs.length),[.5,.9,.99,1].map(q=>Math.round(quantile(tally.latenciesMs,q))),'own stall',Math.round(d.max/1e6),'bytes',Math.round((a.bytes-b.bytes)/tally.latenciesMs.length));}
fs.writeFileSync('/tmp/prof/w.json',JSON.stringify([[t0,now()]]));console.log(m());
await server.stop();process.exit();
