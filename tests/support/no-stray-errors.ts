import { afterEach, beforeEach, expect, vi } from 'vitest'

// Libraries print prompts and bound values when they log an error, so any console.error fails the test.
let printed
beforeEach(() => {
  printed = vi.spyOn(console, 'error')
})
afterEach(() => {
  const calls = [...printed.mock.calls]
  printed.mockRestore()
  expect(calls).toEqual([])
})
