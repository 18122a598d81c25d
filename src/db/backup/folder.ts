import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'

export const backupFolder = (dataDir: string): string => join(dataDir, 'backups')

/** Such as wingnote-2027-01-31T09-30-00-000Z.jsonl.gz. Windows allows no colon. */
export const datedName = (prefix: string): string =>
  `${prefix}-${new Date().toISOString().replace(/[:.]/g, '-')}.jsonl.gz`

const upgradePrefix = 'before-migration-'
const upgradeBackupKeptMs = 30 * 24 * 60 * 60 * 1000

/** Named for the migration, so that a start which fails again and again does not fill the disk. */
export const upgradeBackupFile = (dataDir: string, nextMigration: number): string =>
  join(backupFolder(dataDir), `${upgradePrefix}${String(nextMigration).padStart(4, '0')}.jsonl.gz`)

/** Nobody asked for these, and they would keep a deleted account for ever. */
export function removeOldUpgradeBackups(dataDir: string): void {
  const folder = backupFolder(dataDir)
  if (!existsSync(folder)) return
  for (const name of readdirSync(folder).filter((name) => name.startsWith(upgradePrefix))) {
    const file = join(folder, name)
    if (Date.now() - statSync(file).mtimeMs > upgradeBackupKeptMs) rmSync(file)
  }
}
