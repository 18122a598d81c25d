import { once } from 'node:events'
import { Command } from 'commander'
import type { ModelStatus } from '../../contract/model-status.js'
import { modelProgress } from '../model-progress.js'

export const serveCommand = (): Command => new Command('serve').description('run the web app and its API').action(serve)

async function serve(): Promise<void> {
  // Loaded here so that the tool commands never load the server or the database.
  const { loadSettings } = await import('../../boot/settings.js')
  const { startServer } = await import('../../boot/serve.js')
  const { openModel } = await import('../../engine/models/open-model.js')
  const { fixedPrompts } = await import('../../engine/tools/briefs.js')

  const settings = loadSettings()
  const showProgress = modelProgress()
  let listening = false
  const onStatus = (status: ModelStatus): void => {
    // Held back at first, so that no bar is drawn over the address.
    if (!listening) return
    showProgress(status)
    if (status.state !== 'loading') process.stderr.write(`${status.message ?? 'The model is ready.'}\n`)
  }

  const model = await openModel(settings.model, { prepare: fixedPrompts, onStatus })
  try {
    const server = await startServer(settings, model)
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
    process.stdout.write(`Listening on ${server.url}\n`)
    if (settings.model.kind === 'embedded') process.stderr.write(`Models are kept in ${settings.model.dir}\n`)
    listening = true
    onStatus(model.status())

    await stopped
    await server.close()
  } finally {
    listening = false
    showProgress({ state: 'failed' })
    await model.close()
    // Fires only if a connection to a silent mail server or Stripe is still keeping the process alive.
    setTimeout(() => process.exit(), 500).unref()
  }
}
