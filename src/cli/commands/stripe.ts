import { Command } from 'commander'
import { SettingsError } from '../../boot/settings-error.js'

export function stripeCommand(): Command {
  const stripe = new Command('stripe').description('set up payments').exitOverride()
  stripe
    .command('setup')
    .description("create the plans' prices and the billing portal's settings in Stripe")
    .action(setUp)
  return stripe
}

async function setUp(): Promise<void> {
  const { loadSettings } = await import('../../boot/settings.js')
  const { setUpStripe } = await import('../../core/billing/set-up-stripe.js')

  const settings = loadSettings()
  if (!settings.stripe)
    throw new SettingsError("STRIPE_SECRET_KEY is not set. Copy it from the Stripe Dashboard's API keys.")
  await setUpStripe(settings.stripe, settings, (line) => process.stdout.write(`${line}\n`))
}
