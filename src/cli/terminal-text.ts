import type { Notice } from '../contract/notice.js'

/** A notice quotes pasted text, and a model may repeat it. Neither may drive the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, '')

export const noticeText = ({ text, signs = [], links }: Notice): string =>
  printable(
    [
      `Safety notice: ${text}`,
      ...signs.map(({ name, quote }) => `  - ${name}: “${quote}”`),
      ...links.map(({ label, url }) => `  ${label}: ${url}`),
    ].join('\n'),
  )

export const section = (title: string, ...lines: string[]): string =>
  [title, ...lines.map((line) => `  ${line}`)].join('\n')
