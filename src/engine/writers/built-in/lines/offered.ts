import { LRUCache } from 'lru-cache'

/** The playbook's lines that one user has been offered lately. */
export interface Offered {
  has(key: string): boolean
  add(key: string): void
  /** What was added counts from here on. A decision that is never shown leaves no trace. */
  keep(): void
}

const mostLines = 400
/** It holds our own lines and nothing of a chat, and only in memory. */
const byOwner = new LRUCache<string, string[]>({ max: 5000, ttl: 7 * 24 * 3_600_000 })

export function offeredTo(owner: string | undefined): Offered {
  const before = (owner && byOwner.get(owner)) || []
  const added: string[] = []
  return {
    has: (key) => before.includes(key),
    add: (key) => void added.push(key),
    keep: () => void (owner && byOwner.set(owner, [...before, ...added].slice(-mostLines))),
  }
}
