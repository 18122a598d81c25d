import type { Command } from 'commander'
import { toneIds } from '../../contract/tones.js'
import { replyRequest } from '../../contract/tool-requests.js'
import { toolCommand } from '../tool-command.js'

export const replyCommand = (): Command =>
  toolCommand({
    tool: 'reply',
    summary: 'three replies to a message that you received',
    argument: ['message', 'what your match wrote'],
    schema: replyRequest,
    request: (messageToReplyTo, { tone }) => ({ mode: 'tone_reply', messageToReplyTo, selectedTone: tone }),
  }).option('--tone <tone>', toneIds.join(', '), 'friendly')
