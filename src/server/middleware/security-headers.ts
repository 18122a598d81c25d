import type { MiddlewareHandler } from 'hono'
import { NONCE, secureHeaders } from 'hono/secure-headers'
import { isHttps, type Site } from '../context.js'

const googleTag = 'https://*.googletagmanager.com'
const googleHosts = [googleTag, 'https://*.google-analytics.com', 'https://*.analytics.google.com']

export function securityHeaders(site: Site): MiddlewareHandler {
  const analytics = site.analyticsId ? { scripts: [googleTag], reports: googleHosts } : { scripts: [], reports: [] }
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      // The screenshot reader is WebAssembly. This allows no eval of JavaScript.
      scriptSrc: ["'self'", "'wasm-unsafe-eval'", NONCE, ...analytics.scripts],
      connectSrc: ["'self'", ...analytics.reports],
      // Radix places its dialogs and toasts with inline styles.
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:', ...analytics.reports],
      fontSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
    // With "no-referrer", browsers would send our own forms with "Origin: null".
    referrerPolicy: 'same-origin',
    strictTransportSecurity: isHttps(site) && 'max-age=31536000',
    xFrameOptions: 'DENY',
  })
}
