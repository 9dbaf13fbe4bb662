// Looks for a request that costs the service more than docs/service.md allows.
//
//   node fuzz/cost/main.js BINARY greedy [NAME...]
//   node fuzz/cost/main.js BINARY random [SECONDS] [SEED]
import { mkdirSync, writeFileSync } from 'node:fs';

import { GREEDY } from './greedy.js';
import { measure } from './measure.js';
import { RandomRequests } from './random.js';

const MOST_BYTES = 1 << 30;
const MOST_LAG_SECONDS = 1;
const DEADLINE_SECONDS = 10;
const CHANGES_IN_A_ROW = 25;
const FINDINGS = new URL('../artifacts/cost/', import.meta.url);

const [binary, mode, ...rest] = process.argv.slice(2);
const worst = { requests: 0, bytes: 0, lag: 0 };

function faultsOf({ status, problem, bytes, lag }, request) {
  // No key of a config is at fault for a map to validate, for a picture, or for memory as a whole.
  const needsKey = problem?.code === 'limit-exceeded' && !/validate/.test(request.path) && !/in the picture|of memory/.test(problem.detail);
  return [
    bytes > MOST_BYTES && 'memory',
    lag > MOST_LAG_SECONDS && 'lag',
    (status === 0 || status === 500) && 'failure',
    needsKey && !problem.pointer && !problem.file && 'no key',
  ].filter(Boolean);
}

async function judge(request) {
  const cost = await measure(binary, request, DEADLINE_SECONDS);
  // Earlier deadlines fall into earlier steps.
  for (let deadline = 0.3; deadline + MOST_LAG_SECONDS < Math.min(cost.seconds, DEADLINE_SECONDS) && cost.lag <= MOST_LAG_SECONDS; deadline *= 3) {
    cost.lag = Math.max(cost.lag, (await measure(binary, request, deadline)).lag);
  }
  Object.assign(worst, { requests: worst.requests + 1, bytes: Math.max(worst.bytes, cost.bytes), lag: Math.max(worst.lag, cost.lag) });
  const faults = faultsOf(cost, request);
  if (faults.length > 0) process.exitCode = 1;
  return { ...cost, faults };
}

function print(name, { status, problem, bytes, seconds, lag, faults }) {
  const figures = `${status} ${(bytes / 2 ** 20).toFixed(0).padStart(5)} MiB ${seconds.toFixed(1).padStart(5)} s, lag ${lag.toFixed(1)} s`;
  console.log(name.padEnd(34), figures, faults.join(', ').toUpperCase(), problem?.pointer?.slice(0, 40) ?? '', problem?.detail.slice(0, 90) ?? '');
}

async function tryRandom(seconds = 180, seed = 1) {
  const [random, end] = [new RandomRequests(Number(seed)), Date.now() + 1000 * seconds];
  while (Date.now() < end) {
    let config = random.start();
    for (let change = 0; change < CHANGES_IN_A_ROW && Date.now() < end; change++) {
      const request = random.change(config);
      const cost = await judge(request);
      if (cost.faults.length > 0) {
        const name = `${seed}-${worst.requests}.json`;
        mkdirSync(FINDINGS, { recursive: true });
        writeFileSync(new URL(name, FINDINGS), JSON.stringify(request));
        print(name, cost);
      } else if (cost.status === 200) {
        config = request.document;
      }
    }
  }
}

if (mode === 'greedy') {
  for (const name of rest.length > 0 ? rest : Object.keys(GREEDY)) print(name, await judge(GREEDY[name]()));
} else if (mode === 'random') {
  await tryRandom(...rest);
} else {
  throw new Error('give a binary, and `greedy` or `random`');
}
console.log(`${worst.requests} requests: at most ${(worst.bytes / 2 ** 20).toFixed(0)} MiB, and ${worst.lag.toFixed(1)} s of work after a stop`);
