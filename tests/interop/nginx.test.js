// deploy/nginx.conf, as shipped but for its ports, over two replicas.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { EndlessWindow } from './support/endless.js';
import { ROOT, startServer, tempFolder, tilewright } from './support/index.js';

// Started by root, nginx would run its workers as a user who cannot enter the test's folder.
const SAME_USER = process.getuid?.() === 0 ? ['-g', 'user root;'] : [];

async function freePort() {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/** Two replicas and nginx, which end with the test `t`: `{ url, replicas }`. */
async function startCluster(t, options) {
  const replicas = await Promise.all([1, 2].map(() => startServer(['--workers', '2', '--deadline', '60'], options)));
  t.after(() => Promise.all(replicas.map((replica) => replica.stop('SIGKILL'))));

  const url = `http://127.0.0.1:${await freePort()}`;
  const hosts = { 8080: url, 8081: replicas[0].url, 8082: replicas[1].url };
  const shipped = fs.readFileSync(path.join(ROOT, 'deploy/nginx.conf'), 'utf8');
  const config = shipped.replace(/127\.0\.0\.1:(\d+)/g, (_, port) => new URL(hosts[port]).host);
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'nginx.conf'), config);

  const nginx = spawn('nginx', ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf', ...SAME_USER]);
  const closed = once(nginx, 'close');
  let complaints = '';
  nginx.stderr.on('data', (text) => (complaints += text));
  t.after(() => {
    nginx.kill();
    return closed;
  });

  // The pid file is written once the port is bound.
  for (let tries = 0; !fs.existsSync(path.join(folder, 'nginx.pid')); tries++) {
    assert.ok(nginx.exitCode === null && tries < 1000, `nginx did not start: ${complaints}`);
    await sleep(20);
  }
  return { url, replicas };
}

test("the container's script starts it with other addresses, and the health check tells a live replica from a dead one", async (t) => {
  const [replicas, folder, port] = [await Promise.all([startServer(), startServer()]), tempFolder(), await freePort()];
  const hosts = replicas.map(({ url }) => new URL(url).host);
  const proxy = spawn('sh', ['-c', '"$0" "$@" >"$4/log"', path.join(ROOT, 'deploy/proxy.sh'), `127.0.0.1:${port}`, ...hosts, folder, ...SAME_USER], { detached: true });
  t.after(() => Promise.all([process.kill(-proxy.pid), ...replicas.map((replica) => replica.stop())]));
  const health = async (host) => (await tilewright(['health', host])).status;
  for (let tries = 0; !fs.existsSync(path.join(folder, 'nginx.pid')); tries++) await sleep(20, assert.ok(tries < 1000, 'nginx did not start'));

  await replicas[0].stop();
  assert.deepEqual(await Promise.all([...hosts, `127.0.0.1:${port}`].map(health)), [1, 0, 0]);
  assert.match(fs.readFileSync(path.join(folder, 'log'), 'utf8'), /GET \/healthz/);
});

async function call(url, options) {
  const response = await fetch(url, options);
  return { status: response.status, headers: response.headers, body: Buffer.from(await response.arrayBuffer()) };
}

const post = (url, config, query = '') => call(`${url}/v1/maps${query}`, { method: 'POST', body: JSON.stringify(config) });
const answered = (replica) => replica.output.stderr.split('"status":200').length - 1;

test('both replicas, and nginx, give the same bytes', async (t) => {
  const { url, replicas } = await startCluster(t);
  const urls = [url, ...replicas.map((replica) => replica.url)];
  const { files } = JSON.parse((await call(`${url}/v1/maps/town/7/manifest.json`)).body);
  const requests = [
    (base) => post(base, { preset: 'town', seed: 7 }, '?format=zip'),
    ...files.map((file) => (base) => call(`${base}/v1/maps/town/7/${file}`)),
  ];
  for (const request of requests) {
    const [proxied, ...direct] = await Promise.all(urls.map(request));
    assert.equal(proxied.status, 200);
    for (const answer of direct) {
      assert.ok(answer.body.equals(proxied.body));
      assert.equal(answer.headers.get('etag'), proxied.headers.get('etag'));
    }
  }
});

test('the cache answers a repeated GET, even with no replica left', async (t) => {
  const { url, replicas } = await startCluster(t);
  const map = `${url}/v1/maps/town/7/town.json`;
  const first = await call(map);
  await Promise.all(replicas.map((replica) => replica.stop('SIGKILL')));

  const second = await call(map);
  assert.deepEqual([first, second].map(({ headers }) => headers.get('cache-outcome')), ['MISS', 'HIT']);
  assert.ok(second.body.equals(first.body));
  assert.equal(second.headers.get('content-encoding'), 'gzip');
  assert.equal((await call(map, { headers: { 'if-none-match': first.headers.get('etag') } })).status, 304);

  const refusal = await post(url, { preset: 'town' });
  assert.deepEqual([refusal.status, refusal.headers.get('retry-after')], [503, '1']);
  assert.equal(JSON.parse(refusal.body).code, 'no-replica');
});

test('the cache keeps one copy for all encodings, and one for each origin', async (t) => {
  const { url } = await startCluster(t);
  const ask = async (headers) => {
    const answer = await call(`${url}/v1/maps/town/7/town.json`, { headers });
    return ['cache-outcome', 'content-encoding', 'access-control-allow-origin'].map((name) => answer.headers.get(name));
  };
  assert.deepEqual(await ask({ 'accept-encoding': 'gzip' }), ['MISS', 'gzip', null]);
  assert.deepEqual(await ask({ 'accept-encoding': 'br, gzip;q=0.9' }), ['HIT', 'gzip', null]);
  assert.deepEqual(await ask({ 'accept-encoding': 'identity' }), ['HIT', null, null]);
  for (const outcome of ['MISS', 'HIT']) {
    for (const origin of ['https://one.example', 'https://two.example']) {
      assert.deepEqual(await ask({ origin }), [outcome, 'gzip', origin]);
    }
  }
});

test('a page of another origin can read the refusals of nginx itself', async (t) => {
  const { url, replicas } = await startCluster(t);
  await Promise.all(replicas.map((replica) => replica.stop('SIGKILL')));
  const ask = (method, body, more) => call(`${url}/v1/maps`, { method, body, headers: { origin: 'https://one.example', ...more } });

  const preflight = await ask('OPTIONS', undefined, { 'access-control-request-method': 'POST' });
  const tooLarge = await ask('POST', Buffer.alloc(17 << 20));
  const noReplica = await ask('POST', '{}');
  const seen = [preflight, tooLarge, noReplica].map(({ status, headers }) => [status, headers.get('access-control-allow-origin')]);
  assert.deepEqual(seen, [[204, '*'], [413, '*'], [503, '*']]);
  assert.equal(preflight.headers.get('access-control-allow-headers'), '*, Authorization');
  assert.equal(noReplica.headers.get('access-control-expose-headers'), 'Retry-After');
  assert.deepEqual([tooLarge, noReplica].map(({ body }) => JSON.parse(body).code), ['limit-exceeded', 'no-replica']);
});

test('the cache hands nothing from behind the token to a client without it', async (t) => {
  const { url } = await startCluster(t, { env: { TILEWRIGHT_TOKEN: 'sesame' } });
  const map = `${url}/v1/maps/town/7/town.json`;
  assert.equal((await call(map, { headers: { authorization: 'Bearer sesame' } })).status, 200);
  assert.equal((await call(map)).status, 401);
});

test('with one replica killed under load, no request is lost', async (t) => {
  const { url, replicas } = await startCluster(t);
  const [CLIENTS, REQUESTS] = [8, 240];
  let [sent, received] = [0, 0];

  async function client() {
    while (sent < REQUESTS) {
      const seed = ++sent;
      const answer = await (seed % 2 ? post(url, { preset: 'town', seed }) : call(`${url}/v1/maps/town/${seed}/town.json`));
      assert.equal(answer.status, 200, `seed ${seed}: ${answer.body.subarray(0, 300)}`);
      assert.equal(JSON.parse(answer.body).properties.find(({ name }) => name === 'seed').value, String(seed));
      if (++received === REQUESTS / 3) await replicas[0].stop('SIGKILL');
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));

  assert.equal(received, REQUESTS);
  assert.ok(answered(replicas[0]) > 0, 'the killed replica took part');
  assert.ok(answered(replicas[0]) < REQUESTS / 3 + CLIENTS, 'the killed replica took no part afterwards');
});

test('a walker of the endless world loses no chunk when a replica is killed, and gets the bytes of the command', async (t) => {
  const [{ url, replicas }, land] = await Promise.all([startCluster(t), EndlessWindow.generate(42, [-6, 0, 12, 2])]);
  // From west to east, a column at a time, with a look into the first house of each chunk.
  const columns = Array.from({ length: 12 }, (_, column) => land.chunks.filter(({ left }) => left === land.left + column * land.size));
  const houseIn = (name) => [...land.maps.keys()].filter((other) => other.startsWith(`${name}-`)).slice(0, 1);

  async function fetchMap(name) {
    for (const file of [`${name}.json`, ...land.maps.get(name).tilesets.map(({ image }) => image)]) {
      const { status, body } = await call(`${url}/v1/maps/endless/42/${file}`);
      assert.equal(status, 200, `${file}: ${body.subarray(0, 300)}`);
      assert.ok(body.equals(fs.readFileSync(path.join(land.folder, file))), file);
    }
  }

  for (const [step, column] of columns.entries()) {
    const fetching = column.flatMap(({ name }) => [name, ...houseIn(name)]).map(fetchMap);
    // It dies with requests under way.
    if (step === columns.length / 2) fetching.push(sleep(10).then(() => replicas[0].stop('SIGKILL')));
    await Promise.all(fetching);
  }
  assert.ok(replicas.every((replica) => answered(replica) > 0), 'both replicas took part');
});
