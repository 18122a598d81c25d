import { beforeEach, expect, vi } from 'vitest'

// Libraries print prompts and bound values when they log an error, so any console.error fails the test.
beforeEach(() => {
  const printed = vi.spyOn(console, 'error')
  return () => {
    const calls = [...printed.mock.calls]
    printed.mockRestore()
    expect(calls).toEqual([])
  }
})
