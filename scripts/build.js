// Builds dist/: the server file by file, so that paths relative to a module still hold, and the pages in dist/web.
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { copyOcrModels } from './copy-ocr-models.js'
import { precompress } from './precompress.js'

rmSync('dist', { recursive: true, force: true })

const serverSources = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts') && !file.startsWith('web'))
  .map((file) => join('src', file))
await build({
  entryPoints: serverSources,
  outbase: 'src',
  outdir: 'dist',
  format: 'esm',
  platform: 'node',
  target: 'node20',
})
cpSync('src/db/migrations', 'dist/db/migrations', { recursive: true })

const pages = spawnSync(process.execPath, ['node_modules/@react-router/dev/bin.js', 'build', '--logLevel', 'warn'], {
  stdio: ['ignore', 2, 2],
})
if (pages.status === 0) {
  // Apart from the pages, because its address must stay the same from one release to the next.
  await build({ entryPoints: ['src/web/worker/service-worker.ts'], outdir: 'dist/web/client', bundle: true })
  await precompress('dist/web/client')
}
copyOcrModels('dist/web/client')
process.exitCode = pages.status ?? 1
