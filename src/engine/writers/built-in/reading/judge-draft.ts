import type { Coaching } from '../../../../contract/tool-answers.js'
import type { Turn } from '../../../../contract/tool-requests.js'
import type { Entry } from '../../../playbook/entries.js'
import { entryOf } from '../../../playbook/playbook.js'
import { read } from '../../../reader/read.js'
import { likeliest, pooled, type Reading } from '../../../reader/reading.js'

export interface Judgement {
  verdict: Coaching['verdict']
  /** How likely that verdict is. */
  chance: number
  /** The Coach's advice for this kind of draft. */
  entry: Entry
  reading: Reading
}

/** A kind of draft is named by its verdict and its reason, as in "fix hedged". */
const verdictOf = (kind: string): string | undefined => kind.split(' ')[0]

export async function judgeDraft(draft: string, history: Turn[]): Promise<Judgement> {
  const last = history.at(-1)
  const reading = await read({ text: draft, before: last?.from === 'them' ? last.text : undefined })
  const [verdict, chance] = likeliest(pooled(reading.draft, verdictOf))
  const [kind] = likeliest(reading.draft.filter(([name]) => verdictOf(name) === verdict))
  return { verdict: verdict as Judgement['verdict'], chance, entry: entryOf('coach', kind), reading }
}
