// Schemathesis makes requests from /openapi.json, valid and not, and holds every answer to that document.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { mustRun, ROOT, runProgram, startServer, tempFolder } from './support/index.js';

const VERSION = '4.32.5';

// A config that fits the schema can still ask for the impossible, and one that does not may be read all the same,
// as when a number is typed as text. So neither acceptance nor refusal follows from the schema.
const NOT_PROMISED = ['positive_data_acceptance', 'negative_data_rejection'];

async function installSchemathesis() {
  const folder = path.join(ROOT, 'target', `schemathesis-${VERSION}`);
  const program = path.join(folder, 'bin/schemathesis');
  if (!fs.existsSync(program)) {
    await mustRun('python3', ['-m', 'venv', folder]);
    await mustRun(path.join(folder, 'bin/pip'), ['install', '--quiet', `schemathesis==${VERSION}`]);
  }
  return program;
}

test('every answer is one that /openapi.json describes', async (t) => {
  const schemathesis = await installSchemathesis();
  // Small limits keep each job short.
  const server = await startServer(['--max-side', '128', '--max-maps', '32', '--deadline', '60']);
  t.after(() => server.stop());

  const options = {
    checks: 'all',
    'exclude-checks': NOT_PROMISED.join(),
    phases: 'examples,fuzzing',
    seed: 1,
    'max-examples': 50,
    'max-time': 40,
    'generation-database': 'none',
    'suppress-health-check': 'all',
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { status, stdout, stderr } = await runProgram(schemathesis, ['run', `${server.url}/openapi.json`, ...flags], {
    cwd: tempFolder(),
  });
  assert.equal(status, 0, stdout + stderr);
  assert.match(server.output.stderr, /"method":"POST","path":"\/v1\/maps[^"]*","status":200/, 'some maps were made');
  assert.doesNotMatch(server.output.stderr, /panicked/);
});
