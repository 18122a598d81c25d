import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { Bubble } from '../../ui/bubble.js'
import { buttonStyle } from '../../ui/button.js'
import { hub } from './hub.js'

export const postNotFound = { title: 'Post Not Found', description: "The blog post you're looking for doesn't exist." }

export function PostNotFound(): ReactNode {
  return (
    <div className="mx-auto max-w-md py-10 text-center sm:py-16">
      <div aria-hidden="true" className="mx-auto max-w-xs space-y-2 text-left">
        <Bubble from="me">did you read that link I sent?</Bubble>
        <Bubble from="them">there’s nothing there</Bubble>
      </div>
      <h1 className="mt-10 text-4xl">{postNotFound.title}</h1>
      <p className="mt-3 text-lg text-soft">{postNotFound.description}</p>
      <Link to={hub.path} className={`${buttonStyle('primary', 'large')} mt-7`}>
        <ArrowLeft className="size-5" />
        Back to Blog
      </Link>
    </div>
  )
}
