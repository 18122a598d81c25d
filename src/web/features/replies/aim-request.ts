import { quietDaysOf } from '../../../chats/as-request.js'
import type { ReplyRequest } from '../../../contract/tool-requests.js'
import type { Box } from '../../ui/chat-box/use-chat-box.js'

/** The chat's own dates outrank what the user said of the silence. */
export function aimOf({ conversation: { aim, quietDays }, turns }: Box): Pick<ReplyRequest, 'aim' | 'quietDays'> {
  return { aim, quietDays: aim === 'gone_quiet' ? (quietDaysOf(turns, Date.now()) ?? quietDays) : undefined }
}
