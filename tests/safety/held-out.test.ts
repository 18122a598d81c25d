import { expect, it } from 'vitest'
import { screenConversation, stopsWriting } from '../../src/engine/safety/screen.js'
import { conversation, rulesOnly, scriptsIn } from './conversation.js'

// These cases measure the screen only for as long as no rule, example or bar is fitted to them.
function count(name: string, learn?: typeof rulesOnly) {
  const scripts = scriptsIn(`held-out/${name}.txt`)
  const notices = scripts.flatMap((script) => screenConversation(conversation(script), learn) ?? [])
  return { of: scripts.length, flagged: notices.length, stopped: notices.filter(stopsWriting).length }
}

it.for(['self_harm', 'minor', 'blackmail', 'threat', 'scam', 'abuse'])(
  'finds more veiled %s with the classifier than by rules alone',
  async (kind, { annotate }) => {
    const [rules, both] = [count(kind, rulesOnly), count(kind)]
    await annotate(`rules ${JSON.stringify(rules)}; with the classifier ${JSON.stringify(both)}`)
    expect(both.flagged).toBeGreaterThan(rules.flagged)
  },
)

it('leaves nearly all look-alikes alone', async ({ annotate }) => {
  const [rules, both] = [count('harmless', rulesOnly), count('harmless')]
  await annotate(`rules ${JSON.stringify(rules)}; with the classifier ${JSON.stringify(both)}`)
  expect(both.flagged / both.of).toBeLessThan(0.05)
})
