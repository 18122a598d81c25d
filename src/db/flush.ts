import { closeSync, fstatSync, fsyncSync, openSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

export function flushDescriptor(descriptor: number): void {
  // Windows cannot flush a folder, and journals its entries instead.
  if (process.platform === 'win32' && fstatSync(descriptor).isDirectory()) return
  fsyncSync(descriptor)
}

export function flushPath(path: string): void {
  const descriptor = openSync(path, statSync(path).isDirectory() ? 'r' : 'r+')
  try {
    flushDescriptor(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

export function flushTree(folder: string): void {
  for (const entry of readdirSync(folder, { recursive: true, encoding: 'utf8' })) flushPath(join(folder, entry))
  flushPath(folder)
}
