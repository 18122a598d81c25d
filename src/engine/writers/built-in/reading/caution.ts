import type { Entry } from '../../../playbook/entries.js'
import { entriesOf } from '../../../playbook/playbook.js'
import { likeliest, pooled, type Reading } from '../../../reader/reading.js'
import { anyOf, plain } from '../../../text/words.js'

/** Beside a day or a change of plan the reader can miss these, and a plain yes is the one answer that must not follow. */
const wordings = {
  lift: anyOf("(i('?ll| will| can| could)|shall i|let me) (\\p{L}+ ){0,3}(pick (you|u) up|give (you|u) a (lift|ride))"),
  home: anyOf(
    '(come|coming) (over |round |back )?to (mine|my (place|flat|house|apartment))|(come|coming) (over |round )?to (yours|your (place|flat|house|apartment))',
  ),
}
const leastChance = 0.3

const cautionOf = (title: string): string | undefined => entriesOf('scenes').get(title)?.one('caution')

/** The scene for an offer of a lift or a visit to a home, if the message holds one. */
export function cautionScene(text: string, { scene }: Reading): Entry | undefined {
  const [read, chance] = likeliest(pooled(scene, cautionOf))
  const kind =
    Object.entries(wordings).find(([, wording]) => wording.test(plain(text)))?.[0] ?? (chance > leastChance && read)
  const titles = [
    ...scene.filter(([, own]) => own > leastChance).map(([title]) => title),
    ...entriesOf('scenes').keys(),
  ]
  return kind ? entriesOf('scenes').get(titles.find((title) => cautionOf(title) === kind) ?? '') : undefined
}
