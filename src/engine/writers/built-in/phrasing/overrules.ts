import type { Notice } from '../../../../contract/notice.js'
import { reopens } from '../../../guards/pressure.js'
import { anyOf, plain, shareIn, topicsOf } from '../../../text/words.js'
import type { Understanding } from '../reading/understand.js'
import { daysIn } from './days.js'
import type { Note } from './read-note.js'
import { negates, saysYes } from './refusals.js'

const persuasion = anyOf(
  'convince|persuade|talk (him|her|them)|change (his|her|their) mind|chance|anyway|come on|just one|ask (again|why)|try again',
)
const wantsToWait = anyOf('meet|meeting|go out|slow\\p{L}*|soon|fast|ready|space')

/** Whether their no, their limit or a warning stands against the note. Then that is answered in its place. */
export function overrules({ point, invites }: Note, { stance, main }: Understanding, notice?: Notice): boolean {
  if (notice) return !negates(point) || saysYes(point)
  if (stance === 'open') return false
  if (stance === 'stop' || persuasion.test(plain(point))) return true
  const asks = /\?|\b(ask|suggest|get)\b/i.test(point)
  const meets = invites || daysIn(point).length > 0
  if (stance === 'no') return asks || meets || reopens(point)
  // "No thanks, I don't drink" leaves room for a coffee, and "I'd rather not swap numbers" none for a number.
  return (meets && wantsToWait.test(plain(main.text))) || (asks && shareIn(topicsOf(point), topicsOf(main.text)) > 0)
}
