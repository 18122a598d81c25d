import { Command } from 'commander'

export const stripeCommand = (): Command => new Command('stripe').description('set up payments')
