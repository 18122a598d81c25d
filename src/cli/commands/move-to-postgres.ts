import { Command } from 'commander'

export const moveToPostgresCommand = (): Command =>
  new Command('move-to-postgres')
    .description('copy the embedded database into the empty one that DATABASE_URL names; stop the server first')
    .action(async () => {
      const { loadSettings } = await import('../../boot/settings.js')
      const { moveToPostgres } = await import('../../boot/move-to-postgres.js')
      const settings = loadSettings()
      const { rows, place } = await moveToPostgres(settings)
      process.stdout.write(
        `Rows copied to ${place}: ${rows}. Start the server with DATABASE_URL set.\n` +
          `The embedded database is still in ${settings.dataDir}. Delete it once you have checked the site.\n`,
      )
    })
