import { spawn } from 'node:child_process';
import { once } from 'node:events';

const START_TIMEOUT_MS = 60_000;

/** Runs a program to its end: `{ status, stdout, stderr }`. `options` are those of `spawn`; `env` adds to ours. */
export async function runProgram(program, args, options) {
  const { child, output } = launch(program, args, options);
  const [status] = await once(child, 'close');
  return { status, ...output };
}

/** The same, but a failure throws with all that the program printed. */
export async function mustRun(program, args, options) {
  const result = await runProgram(program, args, options);
  if (result.status !== 0) {
    throw new Error(`${program} ${args.join(' ')} ended with ${result.status}\n${result.stdout}${result.stderr}`);
  }
  return result;
}

/**
 * Starts a program and waits until it prints a URL, the first group of `announcement`.
 * Gives `{ url, child, output, stop(signal) }`; `output.stdout` and `output.stderr` go on growing.
 */
export async function startProgram(program, args, announcement, options) {
  const { child, output } = launch(program, args, options);
  const closed = new Promise((resolve) => child.on('close', resolve));
  const kill = () => child.kill();
  process.on('exit', kill);
  closed.then(() => process.off('exit', kill));

  const url = await new Promise((resolve, reject) => {
    const fail = (why) => reject(new Error(`${program} ${args.join(' ')} ${why}\n${output.stdout}${output.stderr}`));
    const watch = setInterval(() => {
      const found = announcement.exec(output.stdout) ?? announcement.exec(output.stderr);
      if (!found) return;
      clearInterval(watch);
      clearTimeout(patience);
      resolve(found[1]);
    }, 10).unref();
    const patience = setTimeout(() => {
      fail('did not start');
      kill();
    }, START_TIMEOUT_MS).unref();
    child.on('error', reject);
    closed.then((status) => fail(`ended with ${status}`));
  });

  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return closed;
  };
  return { url, child, output, stop };
}

function launch(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...env }, ...options });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  return { child, output };
}
