import { createEngine } from '../../../src/engine/create-engine.js'
import { builtInWriter } from '../../../src/engine/writers/built-in/built-in-writer.js'
import { scriptedModel } from '../../support/scripted-model.js'

/** Runs a tool on a model that writes the given lines, as the server would: screened first. */
export async function runTool(tool, input, script: Parameters<typeof scriptedModel>[0] = {}, owner?: string) {
  const { model, asked } = scriptedModel(script)
  const engine = createEngine(builtInWriter(model))
  const streamed = []
  const answer = await engine.run(tool, input, {
    signal: new AbortController().signal,
    owner,
    notice: await engine.screen(tool, input),
    onOption: (option) => streamed.push(option),
  })
  const texts = (answer.replies ?? answer.starters ?? []).map(({ text }) => text)
  return { answer, texts, streamed, asked }
}

export const replyTo = (messageToReplyTo: string, lines, more = {}, script = {}) =>
  runTool('reply', { mode: 'tone_reply', messageToReplyTo, selectedTone: 'flirty', ...more }, { lines, ...script })

/** Whether a tool would ever offer `text`, when the model writes nothing else. */
export async function offers(tool, input, text: string, script = {}) {
  const engine = createEngine(builtInWriter(scriptedModel({ lines: () => text, ...script }).model))
  let offered = false
  const run = {
    signal: new AbortController().signal,
    notice: await engine.screen(tool, input),
    onOption: ({ source }) => (offered ||= source === 'model'),
  }
  await engine.run(tool, input, run).catch((error) => {
    if (error.code !== 'model_failed') throw error
  })
  return offered
}
