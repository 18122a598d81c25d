import type { HttpBindings } from '@hono/node-server'
import type { OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import type { SecureHeadersVariables } from 'hono/secure-headers'
import type { Logger } from 'pino'
import type { User } from '../contract/user.js'
import type { Core } from '../core/core.js'

export interface Site {
  publicUrl?: string
  trustedProxies: number
}

export interface AppEnv {
  Bindings: HttpBindings
  Variables: SecureHeadersVariables & { core: Core; site: Site; log: Logger; user?: User }
}

export type App = OpenAPIHono<AppEnv>
export type AppContext = Context<AppEnv>

/** Taken from the setting and never from the request, which a proxy has already decrypted. */
export function isHttps(site: Site): boolean {
  return site.publicUrl?.startsWith('https:') ?? false
}
