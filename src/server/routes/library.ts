import type { App } from '../context.js'

export function addLibraryRoutes(_app: App): void {}
