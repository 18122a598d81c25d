import type { Command } from 'commander'
import type { ProfileRemark, Review } from '../../contract/tool-answers.js'
import { reviewRequest } from '../../contract/tool-requests.js'
import { section } from '../terminal-text.js'
import { toolCommand } from '../tool-command.js'

export const reviewCommand = (): Command =>
  toolCommand({
    tool: 'review',
    summary: 'what is generic in your own profile, what invites a message, and a rewrite',
    argument: ['profile', 'your bio, or your prompts with their answers'],
    schema: reviewRequest,
    request: (profile) => ({ profile }),
    describe,
  })

const remarks = (title: string, found: ProfileRemark[]): string[] =>
  found.length > 0 ? [section(title, ...found.map(({ quote, why }) => `- "${quote}": ${why}`))] : []

const describe = ({ summary, generic, inviting, parts, improvedVersion }: Review): string =>
  [
    summary,
    ...remarks('Generic', generic),
    ...remarks('Invites a message', inviting),
    section(parts.some((part) => part.rewritten) ? 'Rewrite' : 'Kept as you wrote it', ...improvedVersion.split('\n')),
  ].join('\n\n')
