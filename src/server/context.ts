import type { HttpBindings } from '@hono/node-server'
import type { OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import type { Logger } from 'pino'
import type { ErrorCode } from '../contract/errors.js'
import type { User } from '../contract/user.js'
import type { Core } from '../core/core.js'

export interface Site {
  publicUrl?: string
  trustedProxies: number
  analyticsId: string | null
  metricsToken?: string
  logRequests: boolean
}

export interface AppEnv {
  Bindings: HttpBindings
  Variables: {
    core: Core
    site: Site
    log: Logger
    user?: User
    failureCode?: ErrorCode
    /** Marks the inline scripts of a page that is being rendered. */
    nonce?: string
    /** What the content security policy allows of them. */
    inlineScripts?: string
  }
}

export type App = OpenAPIHono<AppEnv>
export type AppContext = Context<AppEnv>

/** For a route that requires sign-in, which `addRoute` has checked by now. */
export function userOf(c: AppContext): User {
  if (!c.var.user) throw new Error('This route does not require sign-in.')
  return c.var.user
}

/** Taken from the setting and never from the request, which a proxy has already decrypted. */
export function isHttps(site: Site): boolean {
  return site.publicUrl?.startsWith('https:') ?? false
}
