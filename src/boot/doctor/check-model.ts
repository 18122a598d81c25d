import { WingnoteError } from '../../contract/errors.js'
import type { ModelStatus } from '../../contract/model-status.js'
import { createEngine } from '../../engine/create-engine.js'
import { runsAs } from '../../engine/models/embedded/auto-choice.js'
import { needsDownload } from '../../engine/models/embedded/weights/locate-weights.js'
import type { Meter } from '../../engine/models/meter.js'
import type { EmbeddedSettings } from '../../engine/models/model-settings.js'
import { untilReady } from '../../engine/models/until-ready.js'
import { openWriter } from '../../engine/writers/open-writer.js'
import { keyVariables } from '../models/recommended.js'
import type { Settings } from '../settings.js'
import { causeAndCure, type Finding, failed, ok, warning } from './finding.js'

const chooseAgain = 'Choose a model with "wingnote model".'
const request = { mode: 'say_it_better', userInput: 'had a nice time on sunday, want to go again' } as const

/** `running` is the model of a server on this machine, which may have no memory for a second copy. */
export async function checkModel(settings: Settings, running?: ModelStatus): Promise<Finding[]> {
  const { model } = settings
  if (model.kind === 'hosted') return ask(settings, settings.modelChoice.model)
  if (model.name === 'none') return [ok('No language model is set, so the playbook answers alone.')]
  if (running) return [ofRunning(running, settings)]
  const named = { ...model, name: await runsAs(model) }
  return needsDownload(named) ? [await beforeDownload(named, settings)] : ask({ ...settings, model: named }, named.name)
}

async function beforeDownload(model: EmbeddedSettings, settings: Settings): Promise<Finding> {
  const { loadLibrary } = await import('../../engine/models/embedded/process/library.js')
  try {
    // The CPU's build, since it is the last resort and a graphics driver could take this process down.
    await (await loadLibrary(false)).dispose()
  } catch (error) {
    return ofFailure(error, settings)
  }
  return warning(
    `The model ${model.name} is not in ${model.dir} yet, so it was not tried.`,
    'Start the server, which downloads it.',
  )
}

function ofRunning({ state, message = 'The model is not running.' }: ModelStatus, settings: Settings): Finding {
  if (state === 'ready') return ok("The running server's model is ready.")
  return state === 'loading'
    ? warning(`The running server's model is not ready: ${message}.`, 'Wait, and run this again.')
    : failed(
        ...causeAndCure(
          message,
          settings.isModelLocked ? 'Check WINGNOTE_MODEL, and restart the server.' : chooseAgain,
        ),
      )
}

async function ask(settings: Settings, name: string): Promise<Finding[]> {
  let countsTokens = false
  const meter: Meter = async () => async (tokens) => {
    countsTokens ||= tokens.input > 0
  }
  const model = await openWriter(settings.model)
  try {
    await untilReady(model)
    await createEngine(model).run('rewrite', request, { signal: AbortSignal.timeout(settings.modelTimeoutMs), meter })
  } catch (error) {
    return [ofFailure(error, settings)]
  } finally {
    await model.close()
  }
  const uncounted = warning(
    'It reports no token counts, so its spend is estimated from the length of the text.',
    "Compare the operator's page with the bill, and adjust the prices.",
  )
  return [
    ok(`The model ${name} answered a test question.`),
    ...(settings.spend.prices && !countsTokens ? [uncounted] : []),
  ]
}

function ofFailure(error: unknown, { model, modelChoice, isModelLocked }: Settings): Finding {
  if (error instanceof Error && error.name === 'TimeoutError') {
    return failed('The model took too long.', 'Check that it is not overloaded, or raise WINGNOTE_MODEL_TIMEOUT_MS.')
  }
  if (!(error instanceof WingnoteError)) throw error
  const [cause, cure] = causeAndCure(error.message, isModelLocked ? 'Correct WINGNOTE_MODEL.' : chooseAgain)
  if (error.code === 'busy') return warning(cause, cure)
  if (model.kind === 'embedded') return failed(cause, cure)
  if (!isModelLocked) return failed(cause, `${cure} It was chosen with "wingnote model".`)
  if (model.serverName) return failed(cause, `${cure} It was looked for at ${modelChoice.url}.`)
  const access =
    model.provider === 'compatible' ? 'WINGNOTE_MODEL_URL, WINGNOTE_MODEL_KEY' : keyVariables[model.provider]
  return failed(cause, `${cure} Its settings: WINGNOTE_MODEL, ${access}.`)
}
