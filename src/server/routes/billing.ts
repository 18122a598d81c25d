import { WingnoteError } from '../../contract/errors.js'
import { subscriptionSchema } from '../../contract/subscription.js'
import { describeSubscription } from '../../core/plans/describe-subscription.js'
import { signedInUser } from '../access.js'
import { addRoute } from '../add-route.js'
import type { App } from '../context.js'
import { json } from '../openapi.js'

export function addBillingRoutes(app: App): void {
  addRoute(
    app,
    {
      method: 'get',
      path: '/api/subscription',
      summary: 'The plan, and the uses so far',
      // Every page asks this, so its 401 must not send a visitor to the login screen.
      access: 'anyone',
      responses: { 200: json(subscriptionSchema, 'The subscription. With no session the answer is 401.') },
    },
    async (c) => {
      const user = await signedInUser(c)
      if (!user) throw new WingnoteError('unauthenticated', 'Nobody is logged in.')
      return c.json(await describeSubscription(c.var.core, user), 200)
    },
  )
}
