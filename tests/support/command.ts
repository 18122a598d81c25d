import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { vi } from 'vitest'
import { databaseSettings } from './postgres/clones.js'

/** Starts the real `wingnote` command in `folder`, with none of this machine's settings. */
export function startCommand(args: string[], env: Record<string, string>, folder: string) {
  const child = spawn(process.execPath, [resolve('bin/wingnote.js'), ...args], {
    cwd: folder,
    env: {
      PATH: process.env.PATH,
      PORT: '0',
      WINGNOTE_DATA_DIR: `${folder}/data`,
      ...databaseSettings(env.WINGNOTE_DATA_DIR),
      ...env,
    },
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  child.stdin.on('error', () => {})
  return {
    child,
    output,
    finished: once(child, 'close').then(([code]) => ({ code, ...output })),
    address: () => vi.waitUntil(() => /^Listening on (\S+)\n/.exec(output.stdout)?.[1], { timeout: 90_000 }),
  }
}
