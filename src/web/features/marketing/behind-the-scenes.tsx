import type { ReactNode } from 'react'
import { useSiteSettings } from '../../client/site-settings.js'
import { Section } from './section.js'
import { Step } from './step.js'

export function BehindTheScenes(): ReactNode {
  const { modelProvider } = useSiteSettings()
  const steps = {
    'It reads the room':
      'First it looks for signs of a scam, abuse or a threat. Then it works out what you are answering: a question, an invitation, bad news or a no.',
    'It writes some drafts': `A language model ${modelProvider ? `from ${modelProvider}` : 'on our own server'} tries different moves in your tone, such as answering and asking back, playing along or suggesting a plan.`,
    'It throws out the bad ones':
      'Each draft is checked for made-up facts, stock phrases and pressure. You see three that passed. The checks miss things, so read before you send.',
  }
  return (
    <Section eyebrow="How it works" title="Between paste and copy">
      <ol className="grid grid-cols-1 gap-8 lg:grid-cols-3">
        {Object.entries(steps).map(([title, text], index) => (
          <li key={title}>
            <Step number={index + 1} title={title}>
              {text}
            </Step>
          </li>
        ))}
      </ol>
    </Section>
  )
}
