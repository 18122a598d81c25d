interface Allowance {
  left: number
  percentLeft: number
  colour: 'blue' | 'amber' | 'red'
}

const lowPercent = 20

export function allowanceOf(usage: number, limit: number): Allowance {
  // A plan that has ended can leave more used than the next one allows.
  const left = Math.max(0, limit - usage)
  const percentLeft = (left / limit) * 100
  if (left === 0) return { left, percentLeft, colour: 'red' }
  return { left, percentLeft, colour: percentLeft <= lowPercent ? 'amber' : 'blue' }
}
