// Starts the program that RECKONER names (default build/reckoner) on a free loopback port.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';

export async function startServer({args = [], env = {}} = {}) {
  const program = process.env.RECKONER ?? 'build/reckoner';
  const fixed = ['serve', '--listen', '127.0.0.1:0', '--access-log', 'off'];
  const server = spawn(program, [...fixed, ...args], {
    env: {...process.env, ...env},
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  const stop = async () => {
    server.kill('SIGTERM');
    const [status] = await exited;
    if (status !== 0) {
      throw new Error(`the server ended with status ${status}`);
    }
  };
  const url = await new Promise((resolve, reject) => {
    createInterface({input: server.stderr}).on('line', (line) => {
      const match = /listening on (\S+)/.exec(line);
      if (match) {
        resolve(match[1]);
      } else if (!/stopping$|entries are your own/.test(line)) {
        console.error(line);
      }
    });
    exited.then(() => reject(new Error('the server did not start')), reject);
  });
  return {url, stop, pid: server.pid};
}
