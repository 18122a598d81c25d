import type { App } from '../context.js'

export function addAccountDataRoutes(_app: App): void {}
