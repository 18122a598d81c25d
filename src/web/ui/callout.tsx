import type { ComponentProps, ReactNode } from 'react'
import { type Wash, washes } from './washes.js'

export function Callout({ colour, className = '', ...props }: ComponentProps<'div'> & { colour: Wash }): ReactNode {
  return <div className={`rounded-field px-4 py-2.5 text-sm ${washes[colour]} ${className}`} {...props} />
}
