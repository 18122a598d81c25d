import type { App } from '../context.js'

export function addAccountMailRoutes(_app: App): void {}
