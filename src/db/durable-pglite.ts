import { PGlite } from '@electric-sql/pglite'
import { NodeFS } from '@electric-sql/pglite/nodefs'
import { flushDescriptor } from './flush.js'

/** The part of Emscripten's file system that PGlite leaves untyped, and the reason its version is pinned. */
interface Internals {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd: number }) => number }
    tryFSOperation(operation: () => void): void
  }
}

/** PGlite's own file system reports success for fsync without calling it. */
class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args)
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } }
  }
}

function addFsync(module: unknown): void {
  const { NODEFS } = module as Internals
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => flushDescriptor(nfd))
    return 0
  }
}

const fsyncOff = '-F'
// The default method, fdatasync, never reaches the file system above.
const durable = ['wal_sync_method=fsync']
// The model needs the memory, and the operating system caches the files anyway.
const small = ['shared_buffers=8MB']

/** Opens a PGlite whose commits are on the disk by the time they are acknowledged. */
export function openDurablePglite(folder: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncingFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== fsyncOff),
      ...[...durable, ...small].flatMap((setting) => ['-c', setting]),
    ],
  })
}
