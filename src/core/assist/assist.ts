import { WingnoteError } from '../../contract/errors.js'
import type { ModelStatus } from '../../contract/model-status.js'
import type { Notice } from '../../contract/notice.js'
import type { ProgressEvent } from '../../contract/stream-events.js'
import type { ToolAnswers } from '../../contract/tool-answers.js'
import type { ToolInputs, ToolName } from '../../contract/tool-requests.js'
import type { User } from '../../contract/user.js'
import type { Core } from '../core.js'
import { showable } from '../showable.js'
import { type Reservation, reserveTrialUse } from './trial.js'

export interface AssistRequest<Tool extends ToolName> {
  tool: Tool
  input: ToolInputs[Tool]
  /** Without a user the request is charged to its address's trial. */
  user?: User
  address: string
  /** Aborts when the caller hangs up. */
  signal: AbortSignal
  /** Hears nothing until the request has a place in line, so a refusal always comes before the first event. */
  report?: (event: ProgressEvent) => void
}

/** The one path of all five tools. */
export async function assist<Tool extends ToolName>(
  core: Core,
  request: AssistRequest<Tool>,
): Promise<ToolAnswers[Tool]> {
  // Screened first: a warning is never behind a limit, a queue or a model that is down.
  const notice = core.engine.screen(request.tool, request.input)
  try {
    return await withinLimits(core, request, notice)
  } catch (error) {
    throw notice ? carrying(notice, error) : error
  }
}

async function withinLimits<Tool extends ToolName>(
  core: Core,
  { tool, input, user, address, signal, report }: AssistRequest<Tool>,
  notice: Notice | undefined,
): Promise<ToolAnswers[Tool]> {
  const owner = user ? `user ${user.id}` : `address ${address}`
  await core.abuseLimits.toolRequests.spend(owner)
  let admitted = false
  let optionSent = false
  let trialUse: Reservation | undefined
  try {
    trialUse = user ? undefined : await reserveTrialUse(core, address)
    requireReady(core.engine.status())
    const answer = await core.queue.run({
      owner,
      signal,
      onPosition(position) {
        report?.({ event: 'status', data: { position } })
        if (notice && !admitted) report?.({ event: 'notice', data: notice })
        admitted = true
      },
      work: (stop) =>
        core.engine.run(tool, input, {
          signal: stop,
          notice,
          onOption(option) {
            if (!report || stop.aborted) return
            optionSent = true
            report({ event: 'option', data: option })
          },
        }),
    })
    await trialUse?.keep()
    return answer
  } catch (error) {
    if (!admitted) await core.abuseLimits.toolRequests.giveBack(owner)
    // Otherwise reading the options and hanging up before the end would be free.
    await (optionSent && signal.aborted ? trialUse?.keep() : trialUse?.release())
    throw error
  }
}

function requireReady({ state, message }: ModelStatus): void {
  if (state === 'loading') {
    throw new WingnoteError('model_loading', message ?? 'The model is still loading.', { retryAfterSeconds: 10 })
  }
  if (state === 'failed') throw new WingnoteError('model_failed', message ?? 'The model could not be started.')
}

function carrying(notice: Notice, error: unknown): WingnoteError {
  const known = showable(error)
  const withNotice = new WingnoteError(known.code, known.message, { notice, ...known.details })
  return Object.assign(withNotice, { cause: known.cause })
}
