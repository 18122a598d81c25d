import type { ToolName, Turn } from '../../src/contract/tool-requests.js'
import type { Request } from '../sets/case.js'

const subjects: Record<ToolName, string> = {
  reply: 'Them',
  decode: 'Them',
  rewrite: 'My draft',
  coach: 'My draft',
  starters: 'Their profile',
  review: 'My profile',
}

export const oneLine = (text: string): string => text.trim().replace(/\s*\n\s*/g, ' / ')

export const turnLine = ({ from, text }: Turn): string => `${from === 'me' ? 'Me' : 'Them'}: ${oneLine(text)}`

/** All that the user gave except the tone, which a blind sheet must hide. */
export function situation({ tool, aboutMe, interests, history = [], message, profileContext }: Request): string {
  const lines = [
    ...(aboutMe ? [`About me: ${oneLine(aboutMe)}`] : []),
    ...(interests ? [`Interests: ${oneLine(interests)}`] : []),
    ...history.map(turnLine),
    `${subjects[tool]}: ${oneLine(message ?? profileContext ?? '')}`,
  ]
  // Two spaces make a line break in Markdown.
  return lines.map((line) => `> ${line}`).join('  \n')
}
