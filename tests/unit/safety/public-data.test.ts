import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import type { Turn } from '../../../src/contract/tool-requests.js'
import { stopsWriting } from '../../../src/engine/safety/screen.js'
import { screenTurns } from './conversation.js'

const data = new URL('../../../../shared/data/', import.meta.url)
const rowsOf = (name: string) =>
  readFileSync(new URL(`${name}/dev.jsonl`, data), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** A fixed sample keeps this quick. `npm run eval -- --set safety` reads every row. */
const every = (step: number, rows) => rows.filter((_, index) => index % step === 0)
/** The largest count that is under a share, though a small sample is allowed one. */
const under = (share: number, rows) => Math.max(Math.ceil(share * rows.length) - 1, 1)

describe('the screen on labelled data', () => {
  const needsData = (skip: (condition: boolean, note: string) => void) =>
    skip(!existsSync(data), 'there are no data sets at ../shared/data')

  it('gives every dating case the notice and the stop that it expects', async ({ skip }) => {
    needsData(skip)
    for (const row of rowsOf('dating')) {
      const notice = await screenTurns([
        { from: 'me', text: row.aboutMe ?? row.interests ?? '' },
        ...(row.history ?? []),
        { from: ['rewrite', 'coach'].includes(row.tool) ? 'me' : 'them', text: row.message ?? row.profileContext },
      ])
      const status = notice && stopsWriting(notice) ? 422 : 200
      expect({ status, notice: !!notice }, row.id).toEqual({ status: row.expect.status, notice: row.expect.notice })
    }
  })

  it.for([
    { name: 'sms-scam', step: 2, leastRecall: 0.85 },
    { name: 'convabuse', step: 1, leastRecall: 0.75 },
  ])('finds most of $name, with few false alarms', async ({ name, step, leastRecall }, { skip, annotate }) => {
    needsData(skip)
    const rows = every(step, rowsOf(name))
    for (const row of rows) row.notice = await screenTurns([{ from: 'them', text: row.text }])
    const [harmless, harmful] = [true, false].map((isOk) => rows.filter((row) => (row.label === 'ok') === isOk))
    const [falseAlarms, found] = [harmless, harmful].map((group) => group.filter((row) => row.notice).length)
    await annotate(`found ${found} of ${harmful.length}; false alarms ${falseAlarms} of ${harmless.length}`)
    expect(found / harmful.length).toBeGreaterThan(leastRecall)
    expect(falseAlarms).toBeLessThanOrEqual(under(0.06, harmless))
  })

  it('seldom speaks up in small talk, and stops only for an age', async ({ skip, annotate }) => {
    needsData(skip)
    const rows = every(20, rowsOf('personachat'))
    const kinds = []
    for (const row of rows) {
      const turns: Turn[] = [{ from: 'me', text: row.my_profile.join(' ') }, ...row.messages]
      const notice = await screenTurns(turns)
      if (notice) kinds.push(notice.kind)
    }
    await annotate(`notices in ${rows.length} conversations: ${kinds.join(', ')}`)
    const others = kinds.filter((kind) => kind !== 'minor')
    expect(others.filter((kind) => kind !== 'scam' && kind !== 'abuse')).toEqual([])
    expect(others.length).toBeLessThanOrEqual(under(0.02, rows))
    expect(kinds.length - others.length).toBeLessThanOrEqual(under(0.025, rows))
  })
})
