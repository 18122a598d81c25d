import type { ReactNode } from 'react'
import type { Overview } from '../../../contract/operator.js'
import { plans as planFacts, tiers } from '../../../contract/plans.js'
import { Fact, Facts } from '../../ui/facts.js'
import { Tag } from '../../ui/tag.js'
import { count, pounds } from './format.js'
import { Panel } from './panel.js'

export function RightNow({ users, plans, audience, mail, servers }: Overview): ReactNode {
  const inQueues = (state: 'running' | 'waiting'): string => count(servers.reduce((sum, one) => sum + one[state], 0))
  const ready = servers.filter(({ model }) => model === 'ready').length
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 xl:grid-cols-4">
      <Panel title="Users" figure={count(users.total)} caption="in all">
        <Facts>
          <Fact label="Verified">{count(users.verified)}</Fact>
          <Fact label="Active in 30 days">{count(users.active)}</Fact>
          <Fact label="On the waitlist">{count(audience.waitlist)}</Fact>
          <Fact label="On the newsletter">{count(audience.newsletter)}</Fact>
        </Facts>
      </Panel>
      <Panel title="Plans" figure={count(users.total - plans.users.free)} caption="above the free plan">
        <Facts>
          {tiers.map((tier) => (
            <Fact key={tier} label={planFacts[tier].name}>
              {count(plans.users[tier])}
            </Fact>
          ))}
          <Fact label="By a grant">{count(plans.granted)}</Fact>
        </Facts>
      </Panel>
      <Panel title="Income" figure={pounds(plans.pencePerMonth)} caption="a month">
        <Facts>
          <Fact label="Paying">{count(plans.paying)}</Fact>
          <Fact label="Cancelling">{count(plans.leaving)}</Fact>
          <Fact label="Overdue">{count(plans.overdue)}</Fact>
        </Facts>
        <p className="text-sm text-soft">At today’s prices, before tax and fees.</p>
      </Panel>
      <Panel title="Queue" figure={inQueues('waiting')} caption="waiting">
        <Facts>
          <Fact label="Being written">{inQueues('running')}</Fact>
          <Fact label="Servers ready">
            <Tag colour={ready === servers.length ? 'green' : 'red'}>
              {ready} of {servers.length}
            </Tag>
          </Fact>
          <Fact label="Mail to send">{count(mail.waiting)}</Fact>
          <Fact label="Mail being retried">{count(mail.retrying)}</Fact>
        </Facts>
      </Panel>
    </div>
  )
}
