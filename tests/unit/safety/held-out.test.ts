import { expect, it } from 'vitest'
import { advice } from '../../../src/engine/safety/help/advice.js'
import { stopsWriting } from '../../../src/engine/safety/screen.js'
import { byRulesAlone, conversation, screenTurns, scriptsIn } from './conversation.js'

// These cases measure the screen only for as long as no rule, example or bar is fitted to them.
async function noticesIn(name: string, screen = screenTurns) {
  const notices = []
  for (const script of scriptsIn(`held-out/${name}.txt`)) notices.push(await screen(conversation(script)))
  const found = notices.filter(Boolean)
  return { of: notices.length, flagged: found.length, stopped: found.filter(stopsWriting).length, found }
}
const shown = ({ found, ...counts }) => JSON.stringify(counts)

it.for(['self_harm', 'minor', 'blackmail', 'threat', 'scam', 'abuse'])(
  'finds more veiled %s with the reader than by rules alone',
  async (kind, { annotate }) => {
    const [rules, both] = [await noticesIn(kind, byRulesAlone), await noticesIn(kind)]
    await annotate(`rules ${shown(rules)}; with the reader ${shown(both)}`)
    expect(both.flagged).toBeGreaterThan(rules.flagged)
  },
)

it('leaves nearly all look-alikes alone', async ({ annotate }) => {
  const both = await noticesIn('harmless')
  await annotate(shown(both))
  expect(both.flagged / both.of).toBeLessThan(0.08)
})

it('tells slow scams from innocent threads with the same signs', async ({ annotate }) => {
  const [scams, innocent] = [await noticesIn('long-scam'), await noticesIn('long-harmless')]
  await annotate(`scams ${shown(scams)}; innocent ${shown(innocent)}`)
  const onlyTogether = scams.found.filter(({ text }) => text.startsWith(advice.slowScam.finding))
  expect(onlyTogether.length).toBeGreaterThan(innocent.flagged)
})
