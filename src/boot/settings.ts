import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import envPaths from 'env-paths'
import { z } from 'zod'
import type { SiteSettings } from '../contract/page-context.js'
import type { SpendRules } from '../core/core.js'
import { day } from '../core/durations.js'
import type { ModelSettings } from '../engine/models/model-settings.js'
import type { MailSettings } from '../gateways/mail/mailer.js'
import type { StripeSettings } from '../gateways/payments/payments.js'
import { chooseModel } from './choose-model.js'
import { chooseSpend } from './choose-spend.js'
import {
  addressOf,
  dollars,
  mailAddress,
  mailAddresses,
  oneOf,
  origin,
  path,
  postgresAddress,
  webAddress,
  wholeNumber,
} from './setting-values.js'
import { SettingsError } from './settings-error.js'

export { SettingsError }

export type Environment = Record<string, string | undefined>

type PublicSettings = Pick<SiteSettings, 'planMode' | 'home' | 'analyticsId' | 'operator' | 'minimumAge' | 'legalDate'>

export interface Settings extends PublicSettings {
  port: number
  host: string
  /** The origin that visitors type, where it differs from the one the server listens on. */
  publicUrl?: string
  dataDir: string
  model: ModelSettings
  modelTimeoutMs: number
  queueMax: number
  anonymousDaily: number
  trustedProxies: number
  rateLimits: boolean
  mail: MailSettings
  stripe?: StripeSettings
  testimonialsFile?: string
  databaseUrl?: string
  spend: SpendRules
  operatorEmails: string[]
  metricsToken?: string
  logRequests: boolean
}

export const defaultLegalDate = '2024-05-24'

const userFolders = envPaths('wingnote', { suffix: '' })

const variables = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  WINGNOTE_URL: origin.optional(),
  WINGNOTE_DATA_DIR: path.default(userFolders.data),
  WINGNOTE_MODEL_DIR: path.default(join(userFolders.cache, 'models')),
  WINGNOTE_MODEL: z.string().default('standard'),
  WINGNOTE_MODEL_URL: webAddress.optional(),
  WINGNOTE_MODEL_KEY: z.string().optional(),
  WINGNOTE_MODEL_CONCURRENCY: wholeNumber(1, 1000).optional(),
  OPENAI_API_KEY: z.string().optional(),
  ANTHROPIC_API_KEY: z.string().optional(),
  GOOGLE_GENERATIVE_AI_API_KEY: z.string().optional(),
  HF_ENDPOINT: webAddress.default('https://huggingface.co'),
  HF_TOKEN: z.string().optional(),
  WINGNOTE_GPU: oneOf('auto', 'off').default('auto'),
  WINGNOTE_ADAPTER: oneOf('on', 'off').default('on'),
  WINGNOTE_MODEL_TIMEOUT_MS: wholeNumber(1, day).default(120_000),
  WINGNOTE_PRICE_INPUT: dollars.optional(),
  WINGNOTE_PRICE_OUTPUT: dollars.optional(),
  WINGNOTE_DAILY_SPEND: dollars.optional(),
  WINGNOTE_QUEUE_MAX: wholeNumber(0, 10_000).default(20),
  WINGNOTE_ANON_DAILY: wholeNumber(0, 1_000_000).default(3),
  WINGNOTE_TRUST_PROXY: wholeNumber(0, 10).default(0),
  WINGNOTE_RATE_LIMIT: oneOf('on', 'off').default('on'),
  WINGNOTE_PLAN_MODE: oneOf('beta', 'paid').default('beta'),
  WINGNOTE_HOME: oneOf('marketing', 'waitlist').default('marketing'),
  WINGNOTE_MIN_AGE: wholeNumber(16, 99).default(16),
  WINGNOTE_OPERATOR_NAME: z.string().optional(),
  WINGNOTE_OPERATOR_ADDRESS: z.string().optional(),
  WINGNOTE_OPERATOR_EMAILS: mailAddresses.default([]),
  WINGNOTE_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be 16 or more ASCII characters with no space, as from: openssl rand -hex 16')
    .optional(),
  WINGNOTE_LOG_REQUESTS: oneOf('on', 'off').default('off'),
  WINGNOTE_LEGAL_DATE: z.iso.date('must be a date like 2027-01-31').default(defaultLegalDate),
  WINGNOTE_TESTIMONIALS: path.optional(),
  WINGNOTE_GA_ID: z
    .string()
    .regex(/^G-[A-Z0-9]+$/i, 'must be a measurement id like G-ABC123XYZ')
    .optional(),
  WINGNOTE_SUPPORT_EMAIL: mailAddress.optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an address that starts with smtp:// or smtps://' })
    .optional(),
  MAIL_FROM: z
    .string()
    .refine((sender) => mailAddress.safeParse(addressOf(sender)).success, 'must be like Wingnote <hello@example.com>')
    .optional(),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: origin.optional(),
  DATABASE_URL: postgresAddress.optional(),
})

export const settingNames = Object.keys(variables.shape)

export function readSettings(env: Environment): Settings {
  const { data, error } = variables.safeParse(withoutBlanks(env))
  // The value is left out of the message, since an address may hold a password.
  if (error) throw new SettingsError(error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`).join('\n'))

  const model = chooseModel(data)
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.WINGNOTE_URL,
    dataDir: data.WINGNOTE_DATA_DIR,
    model,
    modelTimeoutMs: data.WINGNOTE_MODEL_TIMEOUT_MS,
    queueMax: data.WINGNOTE_QUEUE_MAX,
    anonymousDaily: data.WINGNOTE_ANON_DAILY,
    trustedProxies: data.WINGNOTE_TRUST_PROXY,
    rateLimits: data.WINGNOTE_RATE_LIMIT === 'on',
    planMode: data.WINGNOTE_PLAN_MODE,
    home: data.WINGNOTE_HOME,
    minimumAge: data.WINGNOTE_MIN_AGE,
    operator: { name: data.WINGNOTE_OPERATOR_NAME ?? null, address: data.WINGNOTE_OPERATOR_ADDRESS ?? null },
    legalDate: data.WINGNOTE_LEGAL_DATE,
    testimonialsFile: data.WINGNOTE_TESTIMONIALS,
    analyticsId: data.WINGNOTE_GA_ID ?? null,
    mail: mailSettings(data),
    stripe: data.STRIPE_SECRET_KEY
      ? { secretKey: data.STRIPE_SECRET_KEY, webhookSecret: data.STRIPE_WEBHOOK_SECRET, apiUrl: data.STRIPE_API_URL }
      : undefined,
    databaseUrl: data.DATABASE_URL,
    spend: chooseSpend(data, model),
    operatorEmails: data.WINGNOTE_OPERATOR_EMAILS,
    metricsToken: data.WINGNOTE_METRICS_TOKEN,
    logRequests: data.WINGNOTE_LOG_REQUESTS === 'on',
  }
}

/** The sender and the support address each stand in for the other. */
function mailSettings(data: z.infer<typeof variables>): MailSettings {
  const { hostname } = new URL(data.WINGNOTE_URL ?? 'http://localhost')
  const supportEmail = data.WINGNOTE_SUPPORT_EMAIL ?? addressOf(data.MAIL_FROM ?? `support@${hostname}`)
  return {
    smtpUrl: data.SMTP_URL,
    from: data.MAIL_FROM ?? `Wingnote <${supportEmail}>`,
    supportEmail,
    senderIsSet: Boolean(data.MAIL_FROM ?? data.WINGNOTE_SUPPORT_EMAIL),
    folder: join(data.WINGNOTE_DATA_DIR, 'mail'),
  }
}

/** The settings of the environment, and of `.env` for whatever the environment leaves unset. */
export function loadSettings(env: Environment = process.env, workingFolder: string = process.cwd()): Settings {
  return readSettings({ ...readEnvFile(join(workingFolder, '.env')), ...withoutBlanks(env) })
}

function readEnvFile(file: string): Environment {
  try {
    // Some editors start a file with a byte-order mark, which would become part of the first name.
    return parseEnv(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as Environment
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    // A folder of this name is a Python environment.
    if (code === 'ENOENT' || code === 'EISDIR') return {}
    throw new SettingsError(`${file} could not be read (${code}).`)
  }
}

function withoutBlanks(env: Environment): Environment {
  const trimmed = Object.entries(env).map(([name, value]) => [name, value?.trim()])
  return Object.fromEntries(trimmed.filter(([, value]) => value))
}
