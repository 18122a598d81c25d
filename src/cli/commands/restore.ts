import { Command } from 'commander'

export const restoreCommand = (): Command =>
  new Command('restore')
    .description('replace all the data with a backup, after backing up what is there; stop the servers first')
    .argument('<file>', 'a file that `wingnote backup` wrote, from either database')
    .action(async (file: string) => {
      const { loadSettings } = await import('../../boot/settings.js')
      const { restore } = await import('../../boot/restore.js')
      const { rows, takenAt, replaced } = await restore(loadSettings(), file)
      process.stdout.write(`Restored the backup of ${takenAt}. Rows: ${rows}.\n`)
      if (replaced) process.stdout.write(`The data that it replaced is in ${replaced}\n`)
    })
