import type { ReactNode } from 'react'
import type { MetaFunction } from 'react-router'
import { BehindTheScenes } from '../features/marketing/behind-the-scenes.js'
import { Mission } from '../features/marketing/mission.js'
import { ToolList } from '../features/marketing/tool-list.js'
import { Values } from '../features/marketing/values.js'
import { pageMeta } from './page-meta.js'
import { toolCards } from './tool-cards.js'

export const meta: MetaFunction = pageMeta({
  title: 'About',
  description: 'Why Wingnote helps with dating app replies, how it writes them, and what it will not write.',
})

export default function AboutPage(): ReactNode {
  return (
    <div className="space-y-16 sm:space-y-24">
      <Mission />
      <BehindTheScenes />
      <Values />
      <ToolList cards={toolCards} />
    </div>
  )
}
