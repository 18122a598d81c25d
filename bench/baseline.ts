import { knownModels } from '../src/engine/models/embedded/catalogue.js'
import { chatFormat } from '../src/engine/models/embedded/process/chat-format.js'
import { loadWeights } from '../src/engine/models/embedded/process/load-weights.js'
import { locateWeights } from '../src/engine/models/embedded/weights/locate-weights.js'
import type { EmbeddedSettings } from '../src/engine/models/model-settings.js'
import type { Case } from './cases.js'

const maxTokens = 250

/** Seconds for each case when the same weights, on the same cores, are simply asked for three replies. */
export async function timePlainPrompt(settings: EmbeddedSettings, cases: Case[]): Promise<number[]> {
  const model = await loadWeights(await locateWeights(settings, () => {}), settings.gpu)
  const template = knownModels[settings.name]?.chatTemplate ?? model.fileInfo.metadata.tokenizer.chat_template ?? ''
  const format = chatFormat(model, template)
  const sequence = (await model.createContext({ contextSize: 2048, threads: model.llama.maxThreads })).getSequence()

  const time = async ({ message, tone, history = [], aboutMe }: Case): Promise<number> => {
    const input = [
      ...(aboutMe ? [`About me: ${aboutMe}`] : []),
      ...history.map(({ from, text }) => `${from}: ${text}`),
      `Write three ${tone} replies to this message, and nothing else: "${message}"`,
    ].join('\n')
    const started = performance.now()
    const { fixed, rest } = format({ instructions: 'You help people reply on dating apps.', examples: [], input })
    const tokens = [...fixed, ...rest]
    // The baseline keeps its fixed text between requests too.
    await sequence.adaptStateToTokens(fixed, false)
    let written = 0
    for await (const _ of sequence.evaluate(tokens.slice(sequence.nextTokenIndex), { temperature: 0.7 })) {
      if (++written === maxTokens) break
    }
    return (performance.now() - started) / 1000
  }

  await time({ message: 'hello there', tone: 'friendly' })
  const seconds: number[] = []
  for (const benchCase of cases) seconds.push(await time(benchCase))
  await model.dispose()
  return seconds
}
