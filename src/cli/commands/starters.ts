import type { Command } from 'commander'
import { startersRequest } from '../../contract/tool-requests.js'
import { toolCommand } from '../tool-command.js'

export const startersCommand = (): Command =>
  toolCommand({
    tool: 'starters',
    summary: 'three openers from a profile',
    argument: ['profile', 'what their profile says and shows'],
    schema: startersRequest,
    request: (profileContext, { interests }) => ({ profileContext, interests }),
  }).option('--interests <list>', 'your own interests, with commas between')
