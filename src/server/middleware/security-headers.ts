import type { MiddlewareHandler } from 'hono'
import { NONCE, secureHeaders } from 'hono/secure-headers'
import { isHttps, type Site } from '../context.js'

export function securityHeaders(site: Site): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", NONCE],
      // Radix places its dialogs and toasts with inline styles.
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:'],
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
