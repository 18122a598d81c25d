import { z } from 'zod'
import { readinessSchema } from '../../contract/model-status.js'
import { readiness } from '../../core/readiness.js'
import { addRoute } from '../add-route.js'
import type { App } from '../context.js'
import { json } from '../openapi.js'

export function addHealthRoutes(app: App): void {
  addRoute(
    app,
    {
      method: 'get',
      path: '/healthz',
      summary: 'Whether the process is up',
      access: 'anyone',
      responses: { 200: json(z.object({ ok: z.boolean() }), 'It is up.') },
    },
    (c) => c.json({ ok: true }, 200),
  )

  addRoute(
    app,
    {
      method: 'get',
      path: '/readyz',
      summary: 'Whether the database and the model are ready',
      access: 'anyone',
      responses: { 200: json(readinessSchema, 'Both are ready.'), 503: json(readinessSchema, 'One is not.') },
    },
    async (c) => {
      const state = await readiness(c.var.core)
      return state.ready ? c.json(state, 200) : c.json(state, 503)
    },
  )
}
