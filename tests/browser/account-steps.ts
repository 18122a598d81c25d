import type { Page } from 'playwright-core'
import { password } from '../support/test-app.js'
import { button } from './site.js'

export async function logIn(page: Page, email: string, secret = password) {
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password', { exact: true }).fill(secret)
  await button(page, 'Login').click()
}

export const openDetails = (page: Page) => page.getByRole('tab', { name: 'Account Details' }).click()
