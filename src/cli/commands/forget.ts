import { Command } from 'commander'
import { askCore } from '../ask-core.js'

export const forgetCommand = (): Command =>
  new Command('forget')
    .description('erase an address from the mailing lists, with its contact messages')
    .argument('<email>', 'the address; an account that has it is left alone')
    .action(async (typed: string) => {
      const { entries, messages } = await askCore('forget', { email: typed.trim().toLowerCase() })
      process.stdout.write(`List entries erased: ${entries}. Contact messages erased: ${messages}.\n`)
    })
