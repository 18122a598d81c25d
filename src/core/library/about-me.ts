import { eq } from 'drizzle-orm'
import { visibleCharacter } from '../../contract/visible-text.js'
import { aboutMe } from '../../db/schema.js'
import type { Core } from '../core.js'

export async function readAboutMe({ db }: Core, userId: number): Promise<string> {
  const [row] = await db.select().from(aboutMe).where(eq(aboutMe.userId, userId))
  return row?.text ?? ''
}

/** Empty text leaves no row. Returns what is now stored. */
export async function saveAboutMe({ db }: Core, userId: number, text: string): Promise<string> {
  if (!visibleCharacter.test(text)) {
    await db.delete(aboutMe).where(eq(aboutMe.userId, userId))
    return ''
  }
  await db.insert(aboutMe).values({ userId, text }).onConflictDoUpdate({ target: aboutMe.userId, set: { text } })
  return text
}
