import type { App } from '../context.js'

export function addAudienceRoutes(_app: App): void {}
