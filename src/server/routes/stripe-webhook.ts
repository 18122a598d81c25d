import { z } from 'zod'
import { receiveEvent } from '../../core/billing/receive-event.js'
import { addRoute } from '../add-route.js'
import type { App } from '../context.js'
import { json } from '../openapi.js'

export function addStripeWebhook(app: App): void {
  addRoute(
    app,
    {
      method: 'post',
      path: '/api/stripe/webhook',
      summary: 'Receive an event from Stripe, signed in the Stripe-Signature header',
      access: 'anyone',
      responses: { 200: json(z.object({ received: z.boolean() }), 'The event was acted on, or needs no action.') },
    },
    async (c) => {
      const body = new Uint8Array(await c.req.arrayBuffer())
      await receiveEvent(c.var.core, { body, signature: c.req.header('Stripe-Signature') })
      return c.json({ received: true }, 200)
    },
  )
}
