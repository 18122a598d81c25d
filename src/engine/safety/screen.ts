import type { Notice, NoticeKind } from '../../contract/notice.js'
import type { Turn } from '../../contract/tool-requests.js'
import { isOffensive } from './offensive.js'

const stoppingKinds: NoticeKind[] = ['blackmail', 'threat', 'self_harm', 'minor']

export function screenConversation(turns: Turn[]): Notice | undefined {
  if (!turns.some((turn) => turn.from === 'them' && isOffensive(turn.text))) return undefined
  return { kind: 'abuse', text: 'You do not have to put up with this. You can block and report them.', links: [] }
}

export function stopsWriting(notice: Notice): boolean {
  return stoppingKinds.includes(notice.kind)
}
