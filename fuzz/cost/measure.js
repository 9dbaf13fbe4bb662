// What one request costs a service of its own. Linux only, as it reads /proc.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A service is ended at these, so that a finding cannot take the machine down or hold up the run. */
const RUNAWAY_BYTES = 3e9;
const RUNAWAY_LAG_SECONDS = 5;

const peakBytes = (pid) => 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);

/** Processor time, which other work on the machine does not stretch. */
function busySeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

function bodyOf({ document, files }) {
  const text = typeof document === 'string' ? document : JSON.stringify(document);
  if (!files) return text;
  const form = new FormData();
  form.append('config', text);
  for (const [name, content] of Object.entries(files)) {
    form.append(name, new Blob([Buffer.isBuffer(content) ? content : JSON.stringify(content)]), name);
  }
  return form;
}

async function send(url, request) {
  const options = { method: 'POST', body: bodyOf(request), headers: { 'accept-encoding': 'identity' } };
  const answer = await fetch(url + (request.path ?? '/v1/maps'), options);
  if (!answer.ok) return { status: answer.status, problem: await answer.json() };
  await answer.body.pipeTo(new WritableStream());
  return { status: answer.status };
}

/** Gives the answer's `status` and `problem`, the peak `bytes`, the `seconds` of work, and the `lag` after the answer. */
export async function measure(binary, request, deadline) {
  const flags = ['--listen', '127.0.0.1:0', '--quiet', '--workers', '1', '--deadline', String(deadline)];
  const service = spawn(binary, ['serve', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(service, 'exit');
  const url = /http:\S+/.exec(await once(service.stdout, 'data'))[0];
  const cost = { status: 0, bytes: 0, seconds: 0, lag: 0 };
  const look = () => {
    if (service.exitCode !== null || service.signalCode) return;
    cost.bytes = Math.max(cost.bytes, peakBytes(service.pid));
    cost.seconds = busySeconds(service.pid);
    if (cost.bytes > RUNAWAY_BYTES) service.kill('SIGKILL');
  };
  const watch = setInterval(look, 20);
  const isWorking = async () => /^tilewright_jobs_running [^0]/m.test(await (await fetch(`${url}/metrics`)).text());
  try {
    Object.assign(cost, await send(url, request));
    look();
    const answered = cost.seconds;
    while (cost.lag < RUNAWAY_LAG_SECONDS && (await isWorking())) {
      await sleep(50);
      cost.lag = cost.seconds - answered;
    }
  } catch (error) {
    cost.problem = { detail: `no answer: ${error.cause?.message ?? error.message}` };
  }
  clearInterval(watch);
  service.kill('SIGKILL');
  await ended;
  return cost;
}
