import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { migrationsFolder } from './migrate.js'

interface Snapshot {
  tables: Record<string, { name: string; foreignKeys: Record<string, { tableTo: string }> }>
}

/** Wingnote's tables after so many migrations, each after those that it refers to. Another program's are not listed. */
export function tablesAt(migrations: number): string[] {
  if (migrations === 0) return []
  const file = join(migrationsFolder, 'meta', `${String(migrations - 1).padStart(4, '0')}_snapshot.json`)
  const { tables }: Snapshot = JSON.parse(readFileSync(file, 'utf8'))
  const afterItsParents = (name: string): string[] => {
    const parents = Object.values(tables[`public.${name}`]?.foreignKeys ?? {}).map(({ tableTo }) => tableTo)
    return [...parents.filter((parent) => parent !== name).flatMap(afterItsParents), name]
  }
  return [...new Set(Object.values(tables).flatMap(({ name }) => afterItsParents(name)))]
}
